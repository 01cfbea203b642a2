"""The host's settings, read from the environment or `.env`."""

from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    Field,
    HttpUrl,
    PositiveInt,
    SecretStr,
    ValidationError,
    WebsocketUrl,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.db.backups import Backups
from bot.errors import SetupError

ExpandedPath = Annotated[Path, AfterValidator(Path.expanduser)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="PUBNIGHT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",  # Notepad writes a byte-order mark
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: ExpandedPath = user_data_path("pubnight", appauthor=False) / "pubnight.sqlite3"
    backups: ExpandedPath | None = None
    privacy_url: HttpUrl | None = None
    guild: PositiveInt | None = None
    api_url: HttpUrl | None = None
    gateway_url: WebsocketUrl | None = None

    @property
    def copies(self) -> Backups:
        """Where the backups are, and whether daily ones are made."""
        if str(self.backups).lower() == "off":
            return Backups(self.database, daily=False)
        return Backups(self.database, self.backups)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # Pydantic's own message would repeat the value, which may be a misplaced token.
        fault = error.errors()[0]
        name = f"PUBNIGHT_{str(fault['loc'][0]).upper()}"
        raise SetupError(f"{name} is not valid: {fault['msg']}. See .env.example.") from None
    except RuntimeError:
        raise SetupError("A path in the settings begins with a ~ that is nobody's home.") from None
    except (OSError, UnicodeDecodeError):
        raise SetupError("Cannot read .env: save it as UTF-8, readable by this user.") from None

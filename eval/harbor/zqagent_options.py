"""What `harbor run --ak name=value` accepts."""

from pathlib import Path
from typing import Annotated, Self

from harbor.agents.options import Cli, InstalledAgentOptions
from pydantic import Field, PositiveInt, model_validator


class ZqagentOptions(InstalledAgentOptions):
    tarball: Path = Field(default=Path(__file__).parent / "zqagent.tgz", description="The packed CLI.")
    max_iterations: Annotated[PositiveInt | None, Cli("--max-iterations")] = Field(
        default=None, description="The most model requests for one task."
    )
    max_tokens: Annotated[PositiveInt | None, Cli("--max-tokens")] = Field(
        default=None, description="The most tokens for one task."
    )

    @model_validator(mode="after")
    def require_tarball(self) -> Self:
        if self.version is not None or self.skip_install:
            raise ValueError("zqagent is always installed from a tarball. Leave out version and skip_install.")
        if not self.tarball.is_file():
            raise ValueError(f"There is no packed CLI at {self.tarball}. Pack it as eval/harbor/README.md shows.")
        return self

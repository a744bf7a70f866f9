"""Runs zqagent as an installed agent of Harbor, the harness of Terminal-Bench."""

import asyncio
import json
import shlex
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, override

from harbor.agents.agent_auth_resolution import (
    ModelConnectionSpec,
    ResolvedModelConnection,
    require_api_key_for_default_endpoint,
)
from harbor.agents.capabilities import AgentCapabilities
from harbor.agents.installed import base as installed
from harbor.agents.installed.base import BaseInstalledAgent, ErrorPattern, with_prompt_template
from harbor.agents.installed.node_install import nvm_node_install_snippet
from harbor.environments.base import BaseEnvironment
from harbor.models.agent.context import AgentContext
from harbor.models.model_api_format import ModelApiFormat

from zqagent_options import ZqagentOptions
from zqagent_usage import fill_usage

HERE = Path(__file__).parent
ROOT = "/installed-agent/zqagent"
CLI = f"{ROOT}/node {ROOT}/node_modules/@zq/cli/bin/zqagent.js"
EVENTS_FILE = "zqagent.jsonl"
STDERR_FILE = "zqagent.stderr.txt"

# These wait for a person even in auto mode, which would end the run with status 3.
ASKING_TOOLS = ["ask_user", "propose_plan", "request_directory"]
WEB_TOOLS = ["web_search", "web_fetch"]

HAS_NODE = (
    "command -v npm >/dev/null && node -e '"
    'const [major, minor] = process.versions.node.split(".").map(Number);'
    "process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)'"
)
INTERRUPT = f"pid=$(cat {ROOT}/pid) && kill $pid && for _ in 1 2 3 4 5; do sleep 1; kill -0 $pid || break; done"


class Zqagent(BaseInstalledAgent):
    options: ZqagentOptions
    options_model = ZqagentOptions
    capabilities = AgentCapabilities(base_url=True, native_config=True, native_web_tools=True)

    # OPENAI_API_KEY is not listed as a fallback, so that it never goes to another vendor by accident.
    MODEL_CONNECTION = ModelConnectionSpec(
        default_provider="openai",
        inject_default_base_url=True,
        api_key_destination_names={"default": "OPENAI_API_KEY"},
        base_url_destination_names={"default": "OPENAI_BASE_URL"},
        # Naming OpenAI makes Harbor resolve its URL without a key too, and so report the key as what is missing.
        default_api_format_by_provider=dict.fromkeys(["default", "openai"], ModelApiFormat.OPENAI_CHAT_COMPLETIONS),
    )

    # The class decides whether Harbor retries a trial and counts its reward. The words are from describe-failure.ts.
    ERROR_PATTERNS: ClassVar[list[ErrorPattern]] = [
        ErrorPattern(r"Check the key and the base URL", installed.AgentAuthenticationError),
        ErrorPattern(r"Check the model's id and the base URL", installed.ModelNotFoundError),
        ErrorPattern(r"is out of credit or quota", installed.ApiUsageLimitError),
        ErrorPattern(r"is limiting the rate of requests", installed.ApiRateLimitError),
        ErrorPattern(r"does not fit the context window", installed.ContextWindowExceededError),
        ErrorPattern(r"Try again in a while", installed.ApiInternalServerError),
        ErrorPattern(r"raise the model's idleTimeoutSeconds", installed.ApiResponseStalledError),
        ErrorPattern(r"The response from \S+ ended early", installed.ApiConnectionClosedError),
        ErrorPattern(r"refused the request|did not answer as a model's API does", installed.UnknownApiError),
        ErrorPattern(r"Could not reach|curl: \(\d+\)", installed.NetworkConnectionError),
    ]

    @staticmethod
    @override
    def name() -> str:
        return "zqagent"

    @override
    def get_version_command(self) -> str:
        return f"{CLI} --version"

    @classmethod
    @override
    def check_model_credentials(cls, connection: ResolvedModelConnection, **_: Any) -> None:
        require_api_key_for_default_endpoint(connection, cls.name())
        connection_variables(connection)

    @override
    async def install(self, environment: BaseEnvironment) -> None:
        user = (await self.exec_as_agent(environment, "id -u")).stdout.strip()
        await self.exec_as_root(environment, f"mkdir -p {ROOT} && chown {shlex.quote(user)} {ROOT}")
        await self._upload(environment, self.options.tarball, "zqagent.tgz")
        select_node = await self._prepare_node(environment)
        # Another HOME keeps nvm and npm out of the task's home folder, and this Node off the task's PATH.
        await self.exec_as_agent(
            environment,
            f"cd {ROOT} && export HOME={ROOT} && unset NVM_DIR XDG_CONFIG_HOME && {select_node} && "
            'ln -sf "$(node -p process.execPath)" node && '
            "npm install --prefix . --no-audit --no-fund ./zqagent.tgz",
        )

    async def _prepare_node(self, environment: BaseEnvironment) -> str:
        """Returns a command that leaves Node 20.19 or later on the PATH of its shell."""
        if (await environment.exec(HAS_NODE)).return_code == 0:
            return "true"
        # The builds that nvm downloads do not run on Alpine.
        if (await environment.exec("command -v apk")).return_code == 0:
            await self.exec_as_root(environment, "apk add --no-cache nodejs npm")
            too_old = "This Alpine has no Node 20.19 or later. Use a newer image."
            return f"{{ {HAS_NODE} || {{ echo '{too_old}' >&2; exit 1; }}; }}"
        await self.ensure_system_dependencies(environment, ("curl", "ca_certificates"))
        return f"{{ {nvm_node_install_snippet()}; }}"

    @override
    async def configure(self, environment: BaseEnvironment) -> None:
        await self._upload(environment, HERE / "unattended.md", "AGENTS.md")
        settings = self.config_source
        if isinstance(settings, Path):
            await self._upload(environment, settings, "settings.json")
        else:
            await self._upload_text(environment, json.dumps(settings or {}), "settings.json")
        # Setting XDG_CONFIG_HOME instead would reach the task's commands too.
        await self.exec_as_agent(
            environment,
            f'folder="${{XDG_CONFIG_HOME:-$HOME/.config}}/zqagent" && mkdir -p "$folder" && '
            f'cp {ROOT}/AGENTS.md {ROOT}/settings.json "$folder"',
        )

    @override
    @with_prompt_template
    async def run(self, instruction: str, environment: BaseEnvironment, context: AgentContext) -> None:
        variables = connection_variables(self.model_connection)
        await self._upload_text(environment, instruction, "instruction.txt")
        denied = ASKING_TOOLS + (WEB_TOOLS if self.options.disable_web_search else [])
        rules = " ".join(f"--deny tool:{tool}" for tool in denied)
        events = shlex.quote(str(self.environment_logs_dir / EVENTS_FILE))
        stderr = shlex.quote(str(self.environment_logs_dir / STDERR_FILE))
        # Harbor matches ERROR_PATTERNS against what is printed, so the output of tools must stay out of it.
        print_cause = f"""grep -E '^[{{]"type":"notice","kind":"(error|limit)"' {events} | tail -n 1; cat {stderr}"""
        command = (
            f"{CLI} -p --json --mode auto --cwd . {rules} {self.build_cli_flags()} "
            f"<{ROOT}/instruction.txt >{events} 2>{stderr} & echo $! >{ROOT}/pid; "
            f"wait $! || {{ status=$?; {print_cause}; exit $status; }}"
        )
        try:
            await self.exec_as_agent(environment, command, env=variables)
        except asyncio.CancelledError:
            # At a timeout Harbor only stops waiting. The agent would work on while its task is verified.
            await environment.exec(INTERRUPT)
            raise

    @override
    def populate_context_post_run(self, context: AgentContext) -> None:
        fill_usage(context, self.logs_dir / EVENTS_FILE, self.logger)

    async def _upload(self, environment: BaseEnvironment, source: Path, name: str) -> None:
        await environment.upload_file(source, f"{ROOT}/{name}")
        # An upload may belong to root, and the agent may be another user.
        await self.exec_as_root(environment, f"chmod 644 {ROOT}/{name}")

    async def _upload_text(self, environment: BaseEnvironment, text: str, name: str) -> None:
        with TemporaryDirectory() as folder:
            source = Path(folder, name)
            source.write_text(text, encoding="utf-8")
            await self._upload(environment, source, name)


def connection_variables(connection: ResolvedModelConnection) -> dict[str, str]:
    if not connection.model_id:
        raise ValueError("zqagent needs a model. Pass one, such as --model deepseek/deepseek-flash.")
    # Without a URL, zqagent would send this vendor's key to OpenAI.
    if not connection.execution_base_url:
        raise ValueError(
            f"Harbor knows no OpenAI-compatible endpoint for {connection.provider}. Pass one with --base-url."
        )
    return {
        "OPENAI_MODEL": connection.model_id,
        "OPENAI_BASE_URL": connection.execution_base_url,
        "OPENAI_API_KEY": connection.api_key or "",
    }

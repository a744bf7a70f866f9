"""Adds up the tokens and the cost in the output of `zqagent --json`."""

import json
from collections.abc import Iterator
from logging import Logger
from pathlib import Path
from typing import Any

from harbor.models.agent.context import AgentContext


def fill_usage(context: AgentContext, events_file: Path, logger: Logger) -> None:
    if not events_file.is_file():
        return
    # `turn_end` has the total, but a run that Harbor times out never writes it.
    usages = [
        event["usage"]
        for event in read_events(events_file, logger)
        if event["type"] in ("assistant_message", "usage_added") and event["usage"]
    ]
    if not usages:
        return
    context.n_input_tokens = sum(usage["input"] for usage in usages)
    context.n_cache_tokens = sum(usage["cacheRead"] for usage in usages)
    context.n_output_tokens = sum(usage["output"] for usage in usages)
    costs = [usage["cost"] for usage in usages if "cost" in usage]
    context.cost_usd = sum(costs) if costs else None


def read_events(events_file: Path, logger: Logger) -> Iterator[dict[str, Any]]:
    with events_file.open("rb") as lines:
        for number, line in enumerate(lines, start=1):
            try:
                yield json.loads(line)
            except ValueError:
                logger.warning("%s, line %d: the event is cut or damaged, and is not counted.", events_file, number)

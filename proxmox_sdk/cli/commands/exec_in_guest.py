"""`exec`, whose line holds another program's."""

from collections import deque
from typing import Annotated, Any

import typer

from proxmox_sdk.cli.arguments import local_files
from proxmox_sdk.cli.arguments import shared_options as opt
from proxmox_sdk.cli.arguments.parsing import Command, Definition, OwnOptions
from proxmox_sdk.cli.changes.running import NO_RESULT, carry_out
from proxmox_sdk.cli.command_session import session_of
from proxmox_sdk.workflows.exec.command_result import MOST_OUTPUT


class _ExecCommand(Command):
    """Our options end at the program's name, so that the -y of `apt install -y` is apt's."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        session_of(ctx).failure_status = NO_RESULT
        own, words = OwnOptions(self, ctx), deque(args)
        ours = own.take_leading(words)
        if words and words[0] != "--":
            ours += [words.popleft(), *own.take_leading(words)]
        if words and words[0] != "--":
            # Passed on in silence, these would run the program on the default cluster.
            doubtful = {word.partition("=")[0] for word in words} & {"--cluster", "--demo"}
            if doubtful:
                ctx.fail(
                    f"put {min(doubtful)} before the program or, if it is the program's own "
                    "option, put -- before the program"
                )
            words.appendleft("--")
        return super().parse_args(ctx, [*ours, *words])


def _exec(
    ctx: typer.Context,
    guest: opt.Guest,
    command: Annotated[list[str], opt.argument("PROGRAM [ARGUMENT]...", "Passed on as given.")],
    shell: Annotated[bool, opt.switch("--shell", "Run one quoted text with a shell.")] = False,
    stdin: Annotated[
        str | None, opt.text("--stdin", "FILE", "Its input: a local file, or - for ours.")
    ] = None,
    timeout: Annotated[
        float | None, opt.text("--timeout", "SECONDS", "Stop waiting. The command goes on.")
    ] = None,
) -> None:
    """A VM needs its guest agent, and a container needs SSH to its node.

    Options go before PROGRAM. The exit status is the command's, or 255 if there is none.
    """
    session = session_of(ctx)
    if shell and len(command) > 1:
        raise typer.BadParameter("--shell takes one text: put the whole command in quotes")
    program = command[0].partition(" ")[0]
    if not shell and program != command[0] and not {"/", "\\"} & set(program):
        raise typer.BadParameter(
            "the program's name holds a blank: drop the quotes, or add --shell"
        )
    data = None if stdin is None else local_files.file_bytes(stdin, MOST_OUTPUT)
    plan = session.pve.guest(guest).plan.run(command[0] if shell else command, stdin=data)
    carry_out(session, plan, False, timeout)


COMMANDS = {"exec": Definition(_exec, _ExecCommand)}

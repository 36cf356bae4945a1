"""What is written down and said when a command ends, by itself or by a signal."""

from proxmox_sdk import ProxmoxError
from proxmox_sdk.cli.command_session import Session
from proxmox_sdk.cli.output import failures, terminal
from proxmox_sdk.safety import RepeatError

_INTERRUPTED = 130


def write_down(session: Session, status: int, error: Exception | None) -> int:
    """Close the record, and return the status that is true to it."""
    if isinstance(error, RepeatError):
        session.gate.record.close(None, decision="refused", problem=error.message)
    elif record := session.record_so_far:
        if error and session.gate.outcome_after(error) == "unknown":
            status = failures.UNKNOWN
        outcome = "failed" if status else "running" if session.leaves_a_task else "done"
        # Without an error, the status of `exec` is its program's.
        if status == failures.UNKNOWN and (error or not session.failure_status):
            outcome = "unknown"
        # What is not ours to explain may hold a secret.
        problem = error and (
            str(error) if isinstance(error, ProxmoxError) else type(error).__name__
        )
        record.close(outcome, decision=session.gate.decision, problem=problem)
    return status


def interrupted(session: Session, interruption: KeyboardInterrupt) -> int:
    record = session.record_so_far
    if record and (account := record.account):
        outcome = "unknown" if record.has_sent else "failed"
        record.close(
            outcome, is_interrupted=True, decision=session.gate.decision, problem="Interrupted."
        )
        if session.json:
            terminal.print_json(account.to_dict())
        terminal.warn("interrupted. What was sent goes on, and no further step is taken.")
        terminal.note(account.progress, "")
        if account.outcome in ("running", "unknown") and not session.demo:
            terminal.note(f"To see how it ends: {failures.wait_line(account.id, session.cluster)}")
    return getattr(interruption, "status", _INTERRUPTED)


def output_lost(session: Session, status: int, error: OSError) -> int:
    """The status of a change says what became of the change. A read was made for its output."""
    # Reading a container's file takes a command, which is recorded, but changes nothing.
    if (session.record_so_far and session.command != "read-file") or session.reports_by_status:
        terminal.warn(f"the result cannot be written ({error.strerror}); the exit status holds")
        return status
    if not isinstance(error, BrokenPipeError):  # As with `| head`, which has seen enough.
        terminal.error(f"the output cannot be written: {error.strerror}")
    return status or session.failure_status or failures.FAILED

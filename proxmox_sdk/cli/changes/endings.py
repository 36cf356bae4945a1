"""What is written down and said when a command ends, by itself or by a signal."""

from proxmox_sdk.cli.output import failures, terminal
from proxmox_sdk.cli.session import Session
from proxmox_sdk.core.errors import ProxmoxError, TaskFailedError
from proxmox_sdk.safety import Account, RepeatError

_INTERRUPTED = 130


def write_down(session: Session, status: int, error: Exception | None) -> int:
    """Close the record, and return the status that is true to it."""
    record = session.record
    if isinstance(error, RepeatError):
        record.close(None, decision="refused", problem=str(error))
    elif record.account:
        if error and _leaves_doubt(record.account, error):
            status = failures.UNKNOWN
        outcome = "failed" if status else "running" if session.leaves_a_task else "done"
        # Without an error, the status of `exec` is its program's.
        if status == failures.UNKNOWN and (error or not session.failure_status):
            outcome = "unknown"
        # What is not ours to explain may hold a secret.
        problem = error and (
            str(error) if isinstance(error, ProxmoxError) else type(error).__name__
        )
        record.close(outcome, decision="allowed", problem=problem)
    return status


def _leaves_doubt(account: Account, error: Exception) -> bool:
    """Whether it struck while a step was out, and is not that step's own failure."""
    if isinstance(getattr(error, "cause", None) or error, TaskFailedError):
        return False
    in_doubt = ("running",) if isinstance(error, ProxmoxError) else ("running", "unknown")
    return any(step.state in in_doubt for step in account.steps)


def interrupted(session: Session, interruption: KeyboardInterrupt) -> int:
    record = session.record_so_far
    if record and (account := record.account):
        if result := getattr(interruption, "bulk_result", None):
            record.add_outcomes(result)
        outcome = "unknown" if record.has_sent else "failed"
        record.close(outcome, is_interrupted=True, decision="allowed", problem="Interrupted.")
        if session.json:
            terminal.print_json(account.to_dict())
        terminal.warn("interrupted. What was sent goes on, and no further step is taken.")
        terminal.note(account.progress, "")
        if account.outcome in ("running", "unknown") and not session.demo:
            terminal.note(f"To see how it ends: {failures.wait_line(account.id, session.cluster)}")
    return getattr(interruption, "status", _INTERRUPTED)


def output_lost(session: Session, status: int, error: OSError) -> int:
    """The status of a change says what became of the change. A read was made for its output."""
    if session.record_so_far or session.reports_by_status:
        terminal.warn(f"the result cannot be written ({error.strerror}); the exit status holds")
        return status
    if not isinstance(error, BrokenPipeError):  # As with `| head`, which has seen enough.
        terminal.error(f"the output cannot be written: {error.strerror}")
    return status or session.failure_status or failures.FAILED

"""A guest agent in front of the demo that runs commands in a real shell, on the test's files."""

import base64
import subprocess
from pathlib import Path
from urllib.parse import parse_qs

import httpx


class ShellAgent:
    """Like the real one, it has no umask to speak of, and makes files with mode 0666."""

    def __init__(self, lab):
        self.lab = lab
        self.turned_off = []
        self.knows_count = True
        self.environ = {"PATH": "/usr/bin:/bin"}
        self.argvs = []

    def __call__(self, request):
        call = request.url.path.partition("/agent/")[2]
        sent = request.read().decode() or request.url.query.decode()
        form = parse_qs(sent, keep_blank_values=True)
        if call == "info":
            commands = [{"name": name, "enabled": False} for name in self.turned_off]
            return _data({"result": {"supported_commands": commands}})
        if call == "exec-status":
            return _data(self._status)
        if call == "file-read" and "count" in form and not self.knows_count:
            errors = {"count": "property is not defined in schema"}
            return httpx.Response(400, json={"data": None, "errors": errors})
        if call == "file-read" and (path := Path(form["file"][0])).is_file():
            self.lab.files(100)[str(path)] = path.read_bytes()
        reply = self.lab.handle_request(request)
        if call == "exec" and reply.status_code == 200:
            self._run(form["command"], form.get("input-data", [""])[0].encode("latin-1"))
        if call == "file-write" and reply.status_code == 200:
            path = Path(form["file"][0])
            if not path.exists():
                path.touch()
                path.chmod(0o666)
            path.write_bytes(base64.b64decode(form["content"][0]))
        return reply

    def _run(self, argv, stdin):
        self.argvs.append(argv)
        done = subprocess.run(argv, input=stdin, capture_output=True, umask=0, env=self.environ)
        self._status = {"exited": 1, "exitcode": done.returncode}
        self._status["err-data"] = done.stderr.decode("latin-1")
        self._status["out-data"] = done.stdout.decode("latin-1")


def _data(data):
    return httpx.Response(200, json={"data": data})


def mode_of(path):
    return path.stat().st_mode & 0o7777

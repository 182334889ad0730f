import sys

FILE: str = globals()["FILE"]

# A student's own random.py or json.py, beside this file, must not be taken for Python's.
STUDENTS_PATH = sys.path[:]
sys.path[:] = sys.path[1:]

import os
import re
import shutil
import signal
import subprocess
import tempfile
import threading
import typing

FILE = os.path.abspath(FILE)
OUT = sys.stdout
SECONDS = 3

def stop(why: str = "", status: int = 1) -> typing.NoReturn:
    """End at once, which a student's bare except can't prevent."""
    OUT.flush()
    if why:
        print(why, file=sys.stderr, flush=True)
    os._exit(status)

def say(*lines: str) -> None:
    print(*lines, sep="\n", file=OUT, flush=True)

def students_part() -> bytes:
    with open(FILE, "rb") as file:
        return file.read().rsplit(b"\n# ---", 2)[0]

def own_token() -> str:
    found = re.findall(rb"""(?m)^TOKEN *= *["']([^"'\r\n]*)""", students_part())
    return str(found[-1].decode().strip()) if found else ""

def find_ssh() -> str:
    """A 32-bit Python on Windows sees the real System32 only as Sysnative."""
    system = os.environ.get("SYSTEMROOT", "")
    own = [os.path.join(system, folder, "OpenSSH", "ssh.exe") for folder in ("Sysnative", "System32") if system]
    found = shutil.which("ssh.exe" if os.name == "nt" else "ssh") or next(filter(os.path.exists, own), "")
    return os.path.abspath(found) if found else stop("{{ t('starter-no-ssh')|string }}")

def in_python(text: str) -> str:
    """Spell JSON's words as Python does, unless they are quoted."""
    words = {"true": "True", "false": "False", "null": "None"}
    return re.sub(r'(?<!")\b(true|false|null)\b', lambda word: words[word[0]], text)

class Recreo:
    HOSTS, PORT, LANG = "{{ hosts|string }}".split(), "{{ port|string }}", "{{ lang|string }}"
    HOST_KEY = "{{ host_key|string }}"

    def __init__(self) -> None:
        self.options = sys.argv[1:]
        self.command: list[str] = []
        for at, word in enumerate(self.options):
            if os.path.basename(word).removesuffix(".exe") in ("ssh", "recreo"):
                self.options, self.command = self.options[:at], self.options[at:]
                break
        signal.signal(signal.SIGINT, lambda *_: self.hang_up())
        self.server, _ = self.connect("bot")
        if token := own_token() or os.environ.get("RECREO_TOKEN"):
            self.ask("token " + token)
        say(self.ask("who").split(" ", 2)[2])

    def hang_up(self) -> None:
        if hasattr(self, "server"):
            self.server.kill()
        stop(status=130)

    def connect(self, *words: str) -> tuple["subprocess.Popen[str]", str]:
        """Run a command on the server, which must have its own key. Also return its first line."""
        ways = [self.command]
        folder = None
        with tempfile.NamedTemporaryFile("w", delete=False) as known:
            print("recreo", self.HOST_KEY, file=known)
        if not self.command:
            # Python from the Microsoft Store writes to a folder of its own, which only the real path names.
            folder, name = os.path.split(os.path.realpath(known.name))
            ssh = [find_ssh(), "-T", "-p", self.PORT, "-oConnectTimeout=6", "-oHostKeyAlias=recreo"]
            ssh += ["-oCheckHostIP=no", "-oStrictHostKeyChecking=yes", "-oUserKnownHostsFile=" + name]
            # The server's address may have changed since the download, so its name is tried next.
            ways = [[*ssh, "-q", host] for host in self.HOSTS[:-1]] + [[*ssh, self.HOSTS[-1]]]
        why = "{{ t('starter-no-server')|string }}"
        try:
            for way in ways:
                pipe = subprocess.PIPE
                command = [*way, *words, "--lang", self.LANG]
                server = subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, encoding="utf-8")
                if server.stdout and (first := server.stdout.readline()):
                    return server, first
        except FileNotFoundError:
            why = "{{ t('starter-no-program')|string }}" % ways[0][0]
        finally:
            os.remove(known.name)
        stop(why)

    def ask(self, line: str, expected: tuple[str, ...] = (), before: typing.Sequence[str] = ()) -> str:
        """Send a line, after any `before` it, and return its answer. An error that isn't expected ends the program."""
        assert self.server.stdin and self.server.stdout
        try:
            print(*before, line, sep="\n", file=self.server.stdin, flush=True)
        except OSError:
            stop("{{ t('starter-cut-off')|string }}")
        for _ in range(len(before) + 1):
            answer: str = self.server.stdout.readline().strip()
            if not answer:
                stop("{{ t('starter-cut-off')|string }}")
            if answer.startswith("error ") and answer.split()[1] not in expected:
                self.server.kill()
                stop(answer.split(" ", 2)[2])
        return answer


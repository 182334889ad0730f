import ast
import importlib.util
import queue
import textwrap

# Runs the student's program. It prints a NUL each time that the program asks, and skips what only makes a person wait.
WRAPPER = r"""
import getpass, os, runpy, sys, time

class Keyboard:
    encoding = "utf-8"
    def readline(self, *_):
        print("\0", end="", flush=True)
        return sys.__stdin__.readline() or os._exit(0)
    def __iter__(self):
        return iter(self.readline, "")
    def isatty(self):
        return False
    def close(self):
        pass

def explain(kind, error, trace):
    while trace and trace.tb_frame.f_code.co_filename != sys.argv[0]:
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)

sys.argv = sys.argv[1:]
sys.stdin, sys.excepthook, getpass.getpass = Keyboard(), explain, input
time.sleep = os.system = lambda _: 0
sys.path.insert(0, os.path.dirname(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name="__main__")
"""

class Program:
    """One run of a copy, in a directory of its own: it finds no other module there, and leaves no scores behind."""

    def __init__(self, path: str, code: bytes) -> None:
        self.folder = tempfile.TemporaryDirectory()
        for entry in os.scandir(os.path.dirname(path)):
            if entry.name.endswith((".txt", ".csv", ".json", ".dat")) and entry.is_file() and entry.stat().st_size < 1_000_000:
                shutil.copy(entry.path, self.folder.name)
        copy_path = os.path.join(os.curdir, os.path.basename(path))
        with open(os.path.join(self.folder.name, copy_path), "wb") as copy:
            copy.write(code)
        pipe = subprocess.PIPE
        command = [sys.executable, "-X", "utf8", "-u", "-c", textwrap.dedent(WRAPPER), copy_path]
        self.process = subprocess.Popen(command, cwd=self.folder.name, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, bufsize=0)
        self.printed = b""
        self.halts: queue.Queue[str] = queue.Queue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        assert self.process.stdout
        while chunk := self.process.stdout.read(4096):
            self.printed = (self.printed + chunk.replace(b"\0", b""))[-16000:]
            if b"\0" in chunk:
                self.halts.put("waiting")
        has_crashed = self.process.wait() != 0 and (self.process.returncode != 1 or b"Error" in self.printed)
        self.halts.put("crash" if has_crashed else "ended")

    def type(self, line: str) -> None:
        assert self.process.stdin
        self.printed = b""
        try:
            self.process.stdin.write(line.encode() + b"\n")
        except OSError:
            pass

    def wait(self, seconds: int) -> str:
        try:
            return self.halts.get(timeout=seconds)
        except queue.Empty:
            return "timeout"

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.folder.cleanup()

def find_local_import(code: bytes, directory: str) -> str:
    """Return the first module that `code` imports from `directory`, or an empty string."""
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except (SyntaxError, ValueError):
        return ""
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module or node.names[0].name for node in nodes if isinstance(node, ast.ImportFrom)]
    for name in (name.split(".")[0] for name in names):
        is_local = any(os.path.exists(os.path.join(directory, name + suffix)) for suffix in (".py", os.sep))
        if is_local and not importlib.util.find_spec(name):
            return name
    return ""

def test() -> None:
    recreo = Recreo()
    path = os.path.abspath(recreo.options[0] if recreo.options else os.path.join(os.path.dirname(FILE), "{{ program|string }}"))
    if not os.path.isfile(path):
        stop("{{ t('starter-no-file')|string }}" % os.path.basename(path))
    with open(path, "rb") as file:
        code = file.read(1_000_000)
    if module := find_local_import(code, os.path.dirname(path)):
        recreo.ask("quit")
        stop("{{ t('starter-imports-own-file')|string }}" % (module, os.path.basename(path)))
    answer = begin_try(recreo, code)
    say("{{ t('starter-checking')|string }}")
    program = None
    while answer == "run" or answer.startswith("type "):
        if program and answer != "run":
            program.type(answer.removeprefix("type "))
        else:
            if program:
                program.close()
            program = Program(path, code)
        halt = program.wait(5 * SECONDS if answer == "run" else 2 * SECONDS)
        printed = program.printed
        answer = recreo.ask("result " + halt, before=pieces("output", printed))
    verdict, _, words = answer.split(" ", 2)
    say("", words.replace("\t", "\n"))
    if program:
        program.close()
    if verdict != "passed" and printed.strip():
        lines = re.sub(r"\x1b\[?[0-9;?]*[A-Za-z]", "", printed.decode(errors="replace")).splitlines()[-20:]
        encoding = OUT.encoding or "utf-8"
        say("", "{{ t('starter-last-printed')|string }}", *["    " + line.encode(encoding, "replace").decode(encoding) for line in lines])
    recreo.ask("quit")
    sys.exit(verdict != "passed")

test()

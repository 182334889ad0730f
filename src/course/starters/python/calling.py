import faulthandler
import io
import json
import types

HINTS = {
    EOFError: "{{ t('starter-hint-input')|string }}",
    IndexError: "{{ t('starter-hint-index')|string }}",
    UnboundLocalError: "{{ t('starter-hint-unset')|string }}",
    NameError: "{{ t('starter-hint-name')|string }}",
    TypeError: "{{ t('starter-hint-type')|string }}",
    RecursionError: "{{ t('starter-hint-recursion')|string }}",
}

def is_debugged() -> bool:
    """From Python 3.12, a debugger may use sys.monitoring and leave no trace function."""
    monitoring = getattr(sys, "monitoring", None)
    has_breakpoint = re.search(rb"(?m)^[^#\n]*\b(breakpoint|set_trace)\(", students_part())
    return bool(sys.gettrace() or has_breakpoint or monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID))

def plain(value: typing.Any) -> object:
    """What JSON has no word for: NumPy's numbers and arrays, and any other whole number."""
    if hasattr(value, "tolist"):
        return value.tolist()
    is_whole = hasattr(value, "__index__") or hasattr(value, "__trunc__") and value == int(value)
    return int(value) if is_whole else repr(value)

class Student:
    """The top of this file, as a module of its own."""

    def __init__(self) -> None:
        self.source = students_part()
        self.module = types.ModuleType("student")
        self.module.__file__ = FILE
        sys.modules["student"] = self.module
        self.is_loaded = False
        self.trouble = ""
        self.has_limit = not is_debugged()
        # A debugger needs the keyboard, which the student's function must not wait for.
        if self.has_limit:
            sys.stdin = io.StringIO()
        self.nowhere = open(os.devnull, "w")
        # Whoever holds it speaks to the server: the call that has returned, or the timer that found it late.
        self.turn = threading.Lock()
        sys.path[:] = STUDENTS_PATH
        for name in list(sys.modules):
            if os.path.exists(os.path.join(os.path.dirname(FILE), name + ".py")):
                del sys.modules[name]

    def function(self, name: str) -> typing.Callable[..., object]:
        if not self.is_loaded:
            exec(compile(self.source, FILE, "exec"), vars(self.module))
            self.is_loaded = True
        found: typing.Callable[..., object] = getattr(self.module, name, None) or self.missing(name)
        return found

    @staticmethod
    def missing(name: str) -> typing.NoReturn:
        stop("{{ t('starter-keep-name')|string }}" % name)

    def place(self, frames: list[tuple[types.FrameType, int]]) -> str:
        """The innermost of the student's lines."""
        own = [number for frame, number in frames if frame.f_code.co_filename == FILE and frame.f_globals is vars(self.module)]
        if not own:
            return ""
        line = self.source.splitlines()[own[-1] - 1].decode(errors="replace").strip()
        return "{{ t('starter-at-line')|string }}" % own[-1] + f"\n    {line}\n"

    def time_up(self, thread: int, when_late: typing.Callable[[], object]) -> None:
        if not self.turn.acquire(blocking=False):
            return
        faulthandler.cancel_dump_traceback_later()
        # The loop can't be stopped, and may be printing.
        sys.stdout = self.nowhere
        frames: list[tuple[types.FrameType, int]] = []
        frame = sys._current_frames().get(thread)
        while frame:
            frames.insert(0, (frame, frame.f_lineno or frame.f_code.co_firstlineno))
            frame = frame.f_back
        self.trouble = self.place(frames) + "{{ t('starter-hint-loop')|string }}"
        when_late()

    def call(self, name: str, arguments: typing.Sequence[object], when_late: typing.Callable[[], object]) -> str:
        """Return the result as JSON, or else `crash`, which `trouble` explains. `when_late` must end the program."""
        seconds = SECONDS if self.is_loaded else 2 * SECONDS
        timer = threading.Timer(seconds, self.time_up, [threading.get_ident(), when_late])
        if self.has_limit:
            timer.start()
            # One endless calculation keeps even the timer from running. The server then gives the verdict.
            faulthandler.dump_traceback_later(3 * seconds, file=self.nowhere, exit=True)
        try:
            return json.dumps(self.function(name)(*arguments), separators=(",", ":"), default=plain)[:300]
        except BaseException as error:
            frames = []
            trace = error.__traceback__
            while trace:
                frames.append((trace.tb_frame, trace.tb_lineno))
                trace = trace.tb_next
            hints = [hint for kind, hint in HINTS.items() if isinstance(error, kind)]
            self.trouble = self.place(frames) + "\n".join([f"{type(error).__name__}: {error}", *hints[:1]])
            return "crash"
        finally:
            with self.turn:
                timer.cancel()
                faulthandler.cancel_dump_traceback_later()
            if self.has_limit:
                timer.join()


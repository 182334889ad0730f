class Checker:
    def __init__(self) -> None:
        self.recreo = Recreo()
        self.student = Student()
        self.has_changed_board = False

    def run(self) -> None:
        answer = begin_try(self.recreo, self.student.source)
        while answer.startswith("case "):
            given = answer.split()[3:]
            arguments = [json.loads(word) for word in given]
            result = self.student.call("{{ function|string }}", arguments, self.give_up)
            # Changing a board in order to return it is no mistake.
            if given[0].startswith("[[") and not result.startswith("["):
                self.has_changed_board |= repr(arguments[0]) != repr(json.loads(given[0]))
            answer = self.recreo.ask("result " + result)
        self.conclude(answer)

    def give_up(self) -> None:
        self.conclude(self.recreo.ask("result timeout"))

    def conclude(self, answer: str) -> None:
        verdict, kind, words = answer.split(" ", 2)
        say("", in_python(words).replace("\t", "\n"))
        if kind in ("crash", "timeout"):
            say("", self.student.trouble)
        if kind == "wrong" and self.has_changed_board:
            say("", "{{ t('starter-hint-changed')|string }}" % "[{{ t('parameter-row')|string }}[:] for {{ t('parameter-row')|string }} in {{ t('parameter-board')|string }}]")
        self.recreo.ask("quit")
        if kind == "timeout":
            stop()
        if verdict != "passed":
            sys.exit(1)
        self.fetch(os.path.join(os.path.dirname(FILE), "{{ next_file|string }}"))

    def fetch(self, path: str) -> None:
        """Put the next starter beside this one, with this one's token, for its owner's eyes alone."""
        if not os.path.exists(path):
            server, first = self.recreo.connect("starter", "python", "{{ next_name|string }}")
            assert server.stdout
            text = first + server.stdout.read()
            if server.wait() != 0:
                stop("{{ t('starter-cut-off')|string }}")
            with open(path, "x", encoding="utf-8") as file:
                file.write(text)
        with open(path, "rb") as saved:
            before = saved.read()
        # The folder may be shared, and the file another student's.
        line = b"TOKEN = " + json.dumps(own_token()).encode()
        after = re.sub(rb"(?m)^TOKEN *=[^\r\n]*", lambda _: line, before, count=1)
        os.chmod(path, 0o600)
        if after != before:
            with open(path, "wb") as changed:
                changed.write(after)
        say("{{ t('starter-next')|string }}" % ("{{ next_title|string }}", "{{ next_file|string }}"))

Checker().run()
sys.exit()

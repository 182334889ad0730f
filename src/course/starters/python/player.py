class Player:
    """What bot.py and duel.py share."""

    def __init__(self) -> None:
        self.recreo = Recreo()
        self.student = Student()
        self.ask = self.recreo.ask
        self.options = re.sub(" *= *", "=", " ".join(self.recreo.options)).split()
        self.is_contest = any(word.startswith("contest=") for word in self.options)
        self.has_explained = False

    def moves(self, game: str, rows: int, cols: int) -> tuple[str, str, list[str]]:
        """The verb of a move, the student's function that chooses it, and every move that there might be."""
        raise NotImplementedError

    def check_mode(self, wanted: str, duels: bool, other_file: str) -> None:
        """Stop before a contest that this file can't play, since entering would use up an attempt."""
        if wanted.startswith("contest=") and self.ask("game " + wanted).endswith((" duel", " puzzle")) != duels:
            stop("{{ t('starter-other-file')|string }}" % other_file)

    def start(self, wanted: str) -> list[str]:
        """Return a new game's first board, or nothing once a contest has no more."""
        answer = self.patiently("new " + wanted)
        if answer.startswith("error finished "):
            say(answer.split(" ", 2)[2])
            return []
        return answer.split()

    def where(self) -> str:
        """In a contest, which of its games this is."""
        return self.ask("where").removeprefix("where").strip() if self.is_contest else ""

    def patiently(self, line: str) -> str:
        said = ""
        while (answer := self.ask(line, ("wait", "finished", "illegal", "syntax"))).startswith("error wait "):
            if answer != said:
                say(answer.split(" ", 2)[2] + " {{ t('starter-waiting')|string }}")
            said = answer
            threading.Event().wait(1)
        if line.startswith("new ") and answer.startswith(("error illegal ", "error syntax ")):
            stop(answer.split(" ", 2)[2])
        return answer

    def choose(self, function: str, rows: list[list[int]], more: list[str]) -> str:
        def fail() -> None:
            stop("\n".join(["{{ t('starter-failed-on')|string }}", *map(str, rows), "", self.student.trouble]))

        chosen = self.student.call(function, [[row[:] for row in rows], *more], fail)
        if chosen == "crash":
            fail()
        return chosen

    def play(self, words: list[str]) -> int:
        """Play a game to its end, and return its score. A refused move ends a contest's game, and is replaced in any other."""
        game = self.ask("game").split()[1] if words[1] == "playing" else ""
        refused = 0
        while words[1] == "playing":
            cols, cells = int(words[5]), [int(word) for word in words[6:]]
            rows = [cells[start : start + cols] for start in range(0, len(cells), cols)]
            verb, function, others = self.moves(game, len(rows), cols)
            chosen = self.choose(function, rows, [] if verb == "flip" else [game])
            answer = self.patiently(verb + " " + chosen.translate(str.maketrans('[],"', "    ")))
            if answer.startswith("error syntax "):
                stop("{{ t('starter-not-a-move')|string }}" % in_python(chosen))
            if not answer.startswith("board "):
                why = "{{ t('starter-refused-in-contest')|string }}" if self.is_contest else "{{ t('starter-refused')|string }}"
                if not self.has_explained:
                    say(why % chosen, *map(str, rows))
                self.has_explained = True
                refused += not self.is_contest
                answers = (self.patiently(f"{verb} {other}") for other in others if not self.is_contest)
                answer = next((board for board in answers if board.startswith("board ")), "") or self.ask("end")
            words = answer.split()
        if refused:
            say("{{ t('starter-refused-count')|string }}" % refused)
        return int(words[2])


class Duellist(Player):
    def moves(self, game: str, rows: int, cols: int) -> tuple[str, str, list[str]]:
        cells = [f"{row} {col}" for row in range(rows) for col in range(cols)]
        return "turn", "{{ t('starter-choose') }}", [f"{to} {cell}" for to in ("left", "down", "right", "up") for cell in cells]

    def duel(self, wanted: str) -> int:
        """Return the points earned, or -1 if there was no duel to play."""
        first = self.start(wanted)
        is_puzzle = bool(first) and first[1] == "playing" and self.ask("game").endswith(" puzzle")
        if first and (where := self.where()):
            say(where)
        points = self.play(first) if first else -1
        if is_puzzle:
            say("{{ t('puzzle-solved')|string }}" if points else "{{ t('puzzle-failed')|string }}")
        elif first:
            say(["{{ t('starter-lost')|string }}", "{{ t('starter-drew')|string }}", "{{ t('starter-won')|string }}"][points])
        return points

    def run(self) -> None:
        wanted = " ".join(self.options) or "desliza"
        self.check_mode(wanted, True, "bot.py")
        if "contest=" in wanted:
            while self.duel(wanted) >= 0:
                pass
        elif "level=" in wanted or "mode=puzzle" in wanted:
            self.duel(wanted + " mode=puzzle")
        elif "against=" in wanted:
            self.duel(wanted + " mode=duel")
        else:
            for house in ("house1", "house2", "house3", "house4", "house5"):
                say("\n" + "{{ t('starter-against')|string }}" % house)
                if self.duel(f"{wanted} mode=duel against={house}") < 2:
                    break
            else:
                say("{{ t('starter-climbed')|string }}")
        self.ask("quit")

Duellist().run()
sys.exit()

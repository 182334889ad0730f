import random

class Racer(Player):
    def moves(self, game: str, rows: int, cols: int) -> tuple[str, str, list[str]]:
        if game == "memory":
            cards = [f"{row} {col}" for row in range(rows) for col in range(cols)]
            return "flip", "{{ t('starter-flip') }}", random.sample(cards, len(cards))
        return "move", "{{ t('starter-choose') }}", random.sample(["left", "down", "right", "up"], 4)

    def run(self) -> None:
        self.check_mode(" ".join(self.options), False, "duel.py")
        has_count = not self.is_contest and len(self.options) > 1 and self.options[-1].isdigit()
        games = int(self.options.pop()) if has_count else 1
        scores: list[int] = []
        while (self.is_contest or len(scores) < games) and (first := self.start(" ".join(self.options) or "desliza")):
            where = self.where()
            scores.append(self.play(first))
            say((where and where + ". ") + "{{ t('starter-score')|string }}" % scores[-1])
        if len(scores) > 1 and not self.is_contest:
            say("{{ t('starter-mean')|string }}" % round(sum(scores) / len(scores)))
        self.ask("quit")

Racer().run()
sys.exit()

# {{ t('starter-duel-title')|comment('# ') }}
#
# {{ t('starter-duel-task')|comment('# ') }}
#
# {{ t('starter-duel-ideas')|comment('# ') }}
#
# {{ run }} desliza                  {{ t('starter-run-climb') }}
# {{ run }} 2048 against=house3      {{ t('starter-run-against') }}
# {{ run }} desliza level=2          {{ t('starter-run-puzzle') }}
# {{ run }} contest=...              {{ t('starter-run-contest') }}

START


def {{ t('starter-choose') }}({{ t('parameter-board') }}: list[list[int]], {{ t('starter-game') }}: str) -> tuple[str, int, int]:
    # {{ t('starter-duel-returns')|comment('    # ') }}
    return "left", 0, 3

# {{ t('starter-bot-title')|comment('# ') }}
#
# {{ t('starter-bot-task')|comment('# ') }}
#
# {{ t('starter-bot-ideas')|comment('# ') }}
#
# {{ run }} 2048            {{ t('starter-run-once') }}
# {{ run }} desliza 20      {{ t('starter-run-many') }}
# {{ run }} contest=...     {{ t('starter-run-contest') }}

START

import random


def {{ t('starter-choose') }}({{ t('parameter-board') }}: list[list[int]], {{ t('starter-game') }}: str) -> str:
    # {{ t('starter-bot-returns')|comment('    # ') }}
    return random.choice(["left", "down", "right", "up"])


def {{ t('starter-flip') }}({{ t('parameter-board') }}: list[list[int]]) -> tuple[int, int]:
    # {{ t('starter-flip-returns')|comment('    # ') }}
    return random.randrange(len({{ t('parameter-board') }})), random.randrange(len({{ t('parameter-board') }}[0]))

# {{ heading|comment('# ') }}
#
# {{ task|comment('# ') }}
#
# {{ t('starter-to-hand-in')|comment('# ') }}
#     {{ run }} {{ program }}
#
# {{ t('starter-sends-code')|comment('# ') }}

START

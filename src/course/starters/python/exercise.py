# {{ heading|comment('# ') }}
#
# {{ task|comment('# ') }}
#
# {{ t('starter-example')|comment('# ') }}
#     {{ example|comment('#     ') }}
#
# {{ t('starter-to-check') }} {{ run }}
# {{ t('starter-sends-code')|comment('# ') }}

START


def {{ function }}({{ parameters }}) -> {{ returns }}:
    # {{ advice|comment('    # ') }}
    return {{ blank }}

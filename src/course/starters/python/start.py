# {{ t('starter-starts-here')|comment('# ') }}
if __name__ == "__main__":
    exec(open(__file__, "rb").read().rsplit(b"\n# ---", 1)[1].partition(b"\n")[2], {"__name__": "recreo", "FILE": __file__})

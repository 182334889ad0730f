import base64

def pieces(verb: str, data: bytes) -> list[str]:
    """As lines that are short enough for the server."""
    return [verb + " " + base64.b64encode(data[at : at + 2400]).decode() for at in range(0, len(data), 2400)]

def begin_try(recreo: Recreo, code: bytes) -> str:
    """Send the code, without its token, and return the first question."""
    code = re.sub(rb"(?m)^TOKEN *=[^\r\n]*", b'TOKEN = ""', code[:1_000_000])
    for piece in pieces("source python", code):
        recreo.ask(piece)
    return recreo.ask("exercise {{ name|string }}")


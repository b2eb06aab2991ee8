"""Where a prompt is cut into batches.

Logits depend on how tokens were batched, so the cuts follow from the prompt's length alone.
"""

from playground.llama.model import BATCH_TOKENS


def batch_ends(prompt_length: int) -> list[int]:
    """The last token goes alone, and those before it by the binary digits of their number.

    So a keystroke at the end decodes one token again, and a new token a few on average.
    For 203 tokens the batches are 128, 64, 8, 2 and 1, and end at 128, 192, 200, 202 and 203.
    """
    ends, end, size = [], 0, BATCH_TOKENS
    while size:
        while end + size < prompt_length:
            ends.append(end := end + size)
        size //= 2
    return [*ends, prompt_length]

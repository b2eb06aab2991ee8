"""Whole commands, start-up included, against the shortest script that does the same."""

import lzma
import os
import subprocess
import sys
from hashlib import sha1
from statistics import median

from playground.folders import RESOURCES, data_folder
from playground.storage.scenes_file import read_scenes, tour_file
from tests.bench.harness import ENDLESS, PROMPT, line, seconds, starter
from tests.bench.training import real_text

TIKTOKEN = """
import sys, tiktoken
print(*tiktoken.get_encoding("o200k_base").encode_ordinary(open(sys.argv[1]).read()))
"""
LLAMA = """
import sys, llama_cpp
llama = llama_cpp.Llama(sys.argv[1], n_ctx=4096, n_threads=2, verbose=False)
print(llama(sys.argv[2], max_tokens=int(sys.argv[3]), logit_bias={0: -100, 2: -100}))
"""
O200K = "https://openaipublic.blob.core.windows.net/encodings/o200k_base.tiktoken"


def timed(*words):
    command = [sys.executable, *map(str, words)]
    return seconds(lambda: subprocess.run(command, check=True, capture_output=True))


def compared(what, ours, theirs, target=None):
    rounds = [(timed("-m", "playground", *ours), timed("-c", *theirs)) for _ in range(5)]
    note = f"{median(each for each, _ in rounds):.2f} s"
    return line(what, median(b / a for a, b in rounds), at_least=target, note=note)


def commands():
    # tiktoken finds its vocabulary in its cache, and so fetches nothing.
    folder = data_folder()
    os.environ["TIKTOKEN_CACHE_DIR"] = str(folder)
    packed = (RESOURCES / "vocabularies" / "o200k_base.tiktoken.xz").read_bytes()
    (folder / sha1(O200K.encode()).hexdigest()).write_bytes(lzma.decompress(packed))
    for name, size in (("10 KB", 10_000), ("10 MB", 10_000_000)):
        (text := folder / "text.txt").write_text(real_text(size))
        ours = ("tokenize", "--tokenizer", "o200k_base", text)
        yield compared(f"A tiktoken script ÷ `tokenize`, {name}", ours, (TIKTOKEN, text), 1)
    for tokens in (64, 640):
        ours = ("generate", "--chain", ENDLESS, "--max-tokens", tokens, PROMPT)
        what = f"A `Llama` script ÷ `generate`, {tokens} tokens"
        yield compared(what, ours, (LLAMA, starter(), PROMPT, tokens))
    taken = timed("-m", "playground", "export", tour_file("en"), "--output", folder / "tour")
    slides = len(read_scenes(tour_file("en")))
    yield line("`export` of the tour, for each slide", taken / slides, " s")


BENCHMARKS = (commands,)

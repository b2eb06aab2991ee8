"""The same questions put to transformers, by a Python that has it. It prints seconds."""

import json
import sys
import time
from statistics import median

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

name, prompt, answers, shortened = json.load(sys.stdin)
tokenizer = AutoTokenizer.from_pretrained(name, padding_side="left")
model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)


def last_logits(texts, count):
    batch = tokenizer(texts, return_tensors="pt", padding=True)
    return model(**batch, logits_to_keep=count).logits.log_softmax(-1)


def beams():
    batch = tokenizer(prompt, return_tensors="pt")
    model.generate(**batch, num_beams=4, min_new_tokens=16, max_new_tokens=16, do_sample=False)


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


longest = max(len(tokenizer(each).input_ids) for each in answers)
works = {
    "answers": lambda: last_logits([prompt + each for each in answers], longest + 1),
    "words": lambda: last_logits([prompt, *shortened], 1),
    "beams": beams,
}
with torch.inference_mode():
    print(
        json.dumps({what: median(seconds(work) for _ in range(5)) for what, work in works.items()})
    )

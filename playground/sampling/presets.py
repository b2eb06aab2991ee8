"""Ready-made chains."""

from playground.sampling.notation import parse_chain

PRESETS = {
    # llama.cpp lists five more stages, all at values that do nothing.
    "llama.cpp's default": parse_chain("top_k=40,top_p=0.95,min_p=0.05,temperature=0.8"),
    "Exact": parse_chain("greedy"),
    "Creative": parse_chain("min_p=0.03,xtc=0.3,temperature=1.2"),
    "No repetition": parse_chain(
        "top_k=100,penalties=1.15:repeat_last_n=256,dry=0.8:dry_penalty_last_n=512,"
        "min_p=0.05,temperature=0.8"
    ),
}
DEFAULT_CHAIN = PRESETS["llama.cpp's default"]

"""Texts that trip tokenizers up."""

from hypothesis import strategies as st

BITS = [*"aZ9 \n\t.ñÁ中ا🦙\u0303\u200d\u00a0ﬁ", "straw", "\r\n", "<|endoftext|>", "</s>", "[SEP]"]
BITS += ["'S", "/", "1234", " <mask>"]
awkward_texts = st.lists(
    st.sampled_from(BITS) | st.characters(exclude_categories=["Cs"]), max_size=14
).map("".join)

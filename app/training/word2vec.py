# /// script
# requires-python = ">=3.11,<3.14"
# dependencies = ["gensim>=4.4"]
# ///
"""gensim's skip-gram, JSON in and out. It runs apart, as gensim does not build for Python 3.14."""

import json
import sys
import zlib

if __name__ == "__main__":
    from gensim.models import Word2Vec

    job = json.load(sys.stdin)
    model = Word2Vec(**job, sg=1, min_count=5, workers=1, hashfxn=lambda w: zlib.crc32(w.encode()))
    words = model.wv.index_to_key
    counts = [int(model.wv.get_vecattr(word, "count")) for word in words]
    json.dump([words, counts, model.wv.vectors.tolist()], sys.stdout)

"""Times sentence-transformers and FAISS on the work in a JSON file, and prints milliseconds: python vectors.py TASK"""

import json
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import faiss
import numpy as np
import torch
from sentence_transformers import CrossEncoder, SentenceTransformer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MAX_TOKENS = 128
BATCH = 64


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def embed(texts: list[str]) -> np.ndarray:
    return np.asarray(encoder.encode(texts, batch_size=BATCH, normalize_embeddings=True))


def search(query: str) -> None:
    index.search(embed([query]), 50)


# With threads of its own, FAISS contends with PyTorch's, and a search takes half as long again.
faiss.omp_set_num_threads(1)
torch.set_num_threads(os.cpu_count() or 1)

task = json.loads(Path(sys.argv[1]).read_bytes())
encoder = SentenceTransformer(MODEL, device="cpu")
encoder.max_seq_length = MAX_TOKENS
index = faiss.IndexFlatIP(embed(["probe"]).shape[1])
indexing = timed(lambda: index.add(embed(task["texts"])))

# An exact search takes as long whatever the vectors are, so those above are repeated until each class has one.
rows = np.resize(index.reconstruct_n(0, index.ntotal), (task["classes"], index.d))
index.reset()
index.add(rows)
searches = [timed(partial(search, query)) for query in task["queries"]]

# Nor does an untrained head change the time.
selector = CrossEncoder(MODEL, device="cpu", max_length=MAX_TOKENS)
selections = [timed(partial(selector.predict, pairs, batch_size=BATCH)) for pairs in task["selections"]]
print(json.dumps({"index": indexing, "searches": searches, "selections": selections}))

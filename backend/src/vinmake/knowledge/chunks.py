"""Cuts text into chunks that stay on their page and fit the embedding model's window."""

from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from semantic_text_splitter import TextSplitter
from sqlalchemy import bindparam, func, insert
from sqlalchemy.orm import Session

from vinmake.knowledge.tables import Chunk, ChunkVector
from vinmake.knowledge.terms import letters_of, words_of
from vinmake.knowledge.texts import LONGEST_TEXT, Piece
from vinmake.llm.embedding import local_embedder

# The local model was trained on 256 tokens. OpenAI's window is wider, so a change of model cuts nothing anew.
TOKENS, _OVERLAP = 200, 30
# Its tokenizer takes a whole run of Thai as one unknown word.
_MOST_LETTERS_IN_A_TOKEN = 5
_LETTERS_IN_A_USUAL_TOKEN = 3


def cut(pieces: Iterable[Piece]) -> list[Piece]:
    embedder, room, chunks = local_embedder(), LONGEST_TEXT, []

    def size(text: str) -> int:
        if embedder is None:
            return len(text) // _LETTERS_IN_A_USUAL_TOKEN
        least = len(text) // _MOST_LETTERS_IN_A_TOKEN
        return least if least > TOKENS else max(least, embedder.count_tokens(text))

    splitter = TextSplitter.from_callback(size, TOKENS, _OVERLAP)
    for piece in pieces:
        text, room = piece.text[:room], max(room - len(piece.text), 0)
        chunks += [replace(piece, text=chunk) for chunk in splitter.chunks(text)]
    return chunks


def add_chunks(db: Session, artifact_id: UUID, title: str, chunks: list[Piece]) -> None:
    """Each is found by its title too, where a style's ref often stands alone."""
    if not chunks:
        return
    rows = [
        vars(chunk)
        | {"plain": words_of(f"{title}\n{chunk.text}"), "letters": letters_of(f"{title}\n{chunk.text}")}
        for chunk in chunks
    ]
    words = func.strip(func.to_tsvector("english", bindparam("plain")))
    adding = insert(Chunk).values(artifact_id=artifact_id, words=words).returning(Chunk.id)
    ids = db.connection().execute(adding, rows).scalars().all()
    db.execute(insert(ChunkVector), [{"chunk_id": id, "artifact_id": artifact_id} for id in ids])

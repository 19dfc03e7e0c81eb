from brain_contracts.provenance import FileRef, Provenance
from vinmake.bom.heading import read_heading
from vinmake.bom.printed import Passage, Reading
from vinmake.documents.pdf import page_texts


def read_pdf(file: FileRef, content: bytes, pages: list[int]) -> Reading:
    texts = page_texts(content, file.name)
    passages = [
        Passage(text, Provenance(id=f"{file.provenance_id}#page{page}", page=page))
        for page, text in enumerate(texts, 1)
    ]
    return Reading(read_heading(texts, file.name), [], passages)

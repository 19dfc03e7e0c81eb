import random

import pytest

from tests.desk import refusal
from tests.mails import tech_pack

BYTES = {"Content-Type": "application/octet-stream"}


def test_a_file_of_several_pieces_arrives_whole(factory):
    content = random.Random(1).randbytes(1_300_000)
    assert factory.mai.download(factory.mai.upload("Áo sơ mi #2.bin", content)) == content


def test_a_missing_piece_is_named_and_can_still_be_sent(factory):
    mai = factory.mai
    path = f"/uploads/{mai.post('/uploads', name='pack.pdf', size=6)['id']}"
    mai.http.put(f"{path}?offset=3", content=b"def", headers=BYTES)
    assert mai.http.post(f"{path}/finish").json()["text"] == "pack.pdf did not arrive whole. Upload it again."
    assert factory.zean.http.put(f"{path}?offset=0", content=b"xyz", headers=BYTES).status_code == 404

    for _ in range(2):
        mai.http.put(f"{path}?offset=0", content=b"abc", headers=BYTES)
    assert mai.download(mai.post(f"{path}/finish")) == b"abcdef"


@pytest.mark.parametrize(
    ("size", "expected"), [(0, (422, "uploads.empty")), (2**27, (413, "uploads.too_large"))]
)
def test_an_empty_or_oversized_file_is_refused_before_it_is_sent(factory, size, expected):
    answer = factory.mai.http.post("/uploads", json={"name": "pack.pdf", "size": size})
    assert refusal(answer) == expected
    assert "pack.pdf" in answer.json()["text"]


def test_an_oversized_request_is_refused(factory):
    assert refusal(factory.mai.http.post("/requests", json={"text": "x" * 2**20})) == (413, "api.too_large")


def test_a_buyers_html_is_only_ever_a_download(factory):
    file = factory.mai.upload("offer.html", b"<script>alert(1)</script>")
    answer = factory.mai.http.get(f"/files/{file['sha256']}", params={"name": 'a"; x=.html'})

    assert answer.headers["content-type"] == "application/octet-stream"
    assert answer.headers["content-disposition"] == "attachment; filename*=UTF-8''a%22%3B%20x%3D.html"
    assert answer.headers["x-content-type-options"] == "nosniff"


def test_a_page_is_shown_as_a_picture(factory):
    path = f"/files/{factory.mai.upload('pack.pdf', tech_pack())['sha256']}/pages"
    assert factory.mai.get(path) == {"count": 1}
    assert factory.mai.http.get(f"{path}/1").content.startswith(b"\x89PNG")
    assert factory.mai.http.get(f"{path}/2").status_code == 404


def test_the_web_route_serves_nothing_outside_the_app(factory):
    assert factory.mai.http.get("/ui").status_code == 200
    assert factory.mai.http.get("/ui/%2e%2e/package.json").status_code == 404

from vinmake.workflows.find_duplicates import FindDuplicates

DUPLICATES = FindDuplicates()
POPLIN = ("Cotton poplin 120 gsm", "4-hole button", "Woven label")


def test_each_repeated_style_is_found_with_its_reason(books):
    rook, vela = books.client("Rook GmbH"), books.client("Vela Kids")
    books.style(rook, "RK-100", "Men's camp shirt", pack=b"camp", materials=POPLIN)
    books.style(rook, "rk 100", "Blouse", stage="style")
    books.style(vela, "VK-200", "Top", pack=b"camp")
    books.style(vela, "VK-300", "Mens camp shirt", materials=(*POPLIN, "Hangtag"))
    books.style(vela, "VK-400", "Men's camp shirt", materials=("Linen", *POPLIN[1:]))
    books.style(vela, "VK-500", "Dress", materials=POPLIN)
    for ref in ("VK-600", "VK-700"):
        books.style(vela, ref, "Skirt", materials=("usual fabric", "usual thread"))

    def found(words):
        rows = [line.split(" | ") for line in books.ask(DUPLICATES, words) if " | " in line][1:]
        return {row[0].split(" · ")[0]: row[-1] for row in rows}

    repeats = {
        "rk 100": "the same ref, spelt differently",
        "VK-200": "the same tech pack file",
        "VK-300": "a like name, the same main fabric, and 3 of 4 materials in common",
    }
    assert found("look for duplicate styles") == repeats
    assert found("which Vela styles are repeats") == {ref: repeats[ref] for ref in ("VK-200", "VK-300")}
    assert found("anything like VK-300?") == {"RK-100": repeats["VK-300"], "VK-400": "only a like name"}
    assert found("is VK-520 on file") == {"VK-500": "its ref differs by one character"}
    assert books.ask(DUPLICATES, "VK-500") == ["No other style is like VK-500 · Dress (Vela Kids, RFQ 6)."]


def test_like_clients_are_paired_once_with_the_surest_reason(books):
    for name, *domains in [
        ("Công ty TNHH Sao Mai", "saomai.example"),
        ("Sao Mai", "saomai.example"),
        ("Corvo",),
        ("Corvo Menswear",),
        ("Northfield Outfitters", "nf.example"),
        ("Northfeild Outfitters",),
        ("Peak Brands", "nf.example"),
        ("Vela Kids",),
    ]:
        books.client(name, *domains)

    assert books.ask(DUPLICATES, "kiểm tra khách hàng trùng")[2:] == [
        "Công ty TNHH Sao Mai (saomai.example) | Sao Mai (saomai.example) | the same name",
        "Northfield Outfitters (nf.example) | Peak Brands (nf.example) | the same mail domain",
        "Corvo | Corvo Menswear | a like name",
        "Northfeild Outfitters | Northfield Outfitters (nf.example) | a like name",
    ]
    assert books.ask(DUPLICATES, "is Corvo in twice")[2:] == ["Corvo | Corvo Menswear | a like name"]
    assert books.ask(DUPLICATES, "is Vela in twice") == ["No other client is like Vela Kids."]
    assert books.ask(DUPLICATES, "do we have Solvane") == ["I know no client or style named Solvane."]

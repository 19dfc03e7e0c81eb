from contextlib import closing
from uuid import uuid4

from brain_contracts.mail import Address, StyleRequest
from vinmake.cutmake.clients import Client
from vinmake.cutmake.mentions import mentioned
from vinmake.cutmake.rfqs import get_item, open_rfq
from vinmake.cutmake.specs import Request, RequestedItem, RequestedTerms
from vinmake.db.database import Database

BOOK = {
    "Halden & Wroe Ltd": {"HW-1042": "Wool blazer", "HW-1042-B": "Pleated trouser"},
    "Công ty TNHH Lộc Vân": {"LV 770": "Áo sơ mi nam"},
    "New Wave Surf": {"2041": "Board short", "NW-9": "Linen blazer"},
    "บริษัท ชบาไหม จำกัด": {"CM-55": "เสื้อโปโล"},
}
# The words, what looks like a ref in them, the styles meant, and whether that is certain.
CASES = [
    ("cost hw1042 please", "HW1042", ["HW-1042"], True),
    ("cost HW 1042", None, ["HW-1042"], True),
    ("HW-1042-B", "HW-1042-B", ["HW-1042-B"], True),
    ("คิดต้นทุนlv770ให้หน่อย", "LV770", ["LV 770"], True),
    ("HW-1043", "HW-1043", ["HW-1042", "HW-1042-B"], False),
    ("AB-2041", "AB-2041", ["2041"], False),
    ("ZZ-500, 2041 pcs", "ZZ-500", ["2041"], False),
    ("Halden's blazer", None, ["HW-1042"], True),
    ("the haldenn blazer", None, ["HW-1042"], True),
    ("the blazer", None, ["NW-9", "HW-1042"], False),
    ("the plaeted trouser", None, ["HW-1042-B"], True),
    ("quote for Halden", None, ["HW-1042", "HW-1042-B"], False),
    ("Halden NW-9", "NW-9", ["NW-9"], False),
    ("Halden blazer ZZ-500", "ZZ-500", ["HW-1042"], False),
    ("ao so mi cua loc van", None, ["LV 770"], True),
    ("สรุปเสื้อโปโลของชบาไหม", None, ["CM-55"], True),
    ("where is RFQ 2", None, ["LV 770"], True),
    ("create a new style", None, [], False),
]


def test_styles_are_found_by_ref_number_name_or_client(database_url):
    with closing(Database(database_url)) as database, database.transaction() as db:
        request = Request(sender=None, company=None, language="en", terms=RequestedTerms(), packs=[])
        for name, styles in BOOK.items():
            items = [
                RequestedItem(style=StyleRequest(style_ref=ref, description=text))
                for ref, text in styles.items()
            ]
            rfq = open_rfq(db, uuid4(), name, request, items, Address(address="mai@factory.example"))
            rfq.client = Client(name=name, staged_by="Mai")

        for words, ref, refs, certain in CASES:
            found = mentioned(db, words, ref)
            meant = [get_item(db, item_id).spec.style_ref for item_id in found.item_ids]
            assert (meant, found.certain) == (refs, certain), words

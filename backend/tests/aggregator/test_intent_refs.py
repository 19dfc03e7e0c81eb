import pytest

from vinmake.aggregator.intent.refs import find_style_ref


@pytest.mark.parametrize(
    ("message", "ref"),
    [
        ("bom for nf-2041", "NF-2041"),
        ("ทำbomของtk8820ให้หน่อย", "TK8820"),
        ("cost BK.2207.", "BK.2207"),
        ("is sm/ak/119 done?", "SM/AK/119"),
        ("quote 3,000pcs FOB SS27 by 12/03/2027 for ab12", "AB12"),
        ("ss27-dr-014 cost", "SS27-DR-014"),
        ("quote NF 2041", "NF 2041"),
        ("style 8800", "8800"),
        ("bao gia ma hang 4470", "4470"),
        ("สรุปรุ่น 4470", "4470"),
        ("cost 20-4417", "20-4417"),
        ("cost 8812 at 1275 pcs", "8812"),
        ("PO 4500123 is for nv2041", "NV2041"),
        ("nv2041's bom", "NV2041"),
        ("see nv2041.pdf", "NV2041"),
        ("style.nv2041", "NV2041"),
        ("AB-101/AB-102", "AB-101"),
        ("same as NV2041, make HF-8812", "HF-8812"),
        ("is HF-8812 the same as HF-8821", "HF-8812"),
        ("lining is now 1.20/yd and zips 0,35/pc, cost AR-77", "AR-77"),
        ("container MSKU123 holds nv2041", "NV2041"),
        ("ＮＶ–２０４１", "NV-2041"),
    ],
)
def test_a_ref_is_found_as_people_type_it(message, ref):
    assert find_style_ref(message) == ref


@pytest.mark.parametrize(
    "message",
    [
        "",
        "quote 3000pcs, 3k/5k, 500/1000/2000 or 1200-2400",
        "qty 1275 at usd12.50, fob12.5, x3000",
        "they want 40k hoodies",
        "báo giá 1275 cái",
        "จำนวน 1275 ตัว",
        "for SS27, AW26/27 and fw2027",
        "sizes 2XL, S-3XL and 12m",
        "180gsm 40s/2 30/1",
        "by 15mar, 12/03/27, 2027-03-12 or 14h30",
        "PO-77812, PO 4500123, PO# AB12345",
        "where are Q-2027-0031, RFQ-12 and RFQ 1234?",
        "rev2, v2, stage 3, Q1 2027",
        "add Acme, 1234 Main St, Leeds LS11 5AB, tel 0912345678, ann27@acme99.example",
    ],
)
def test_other_numbers_are_no_refs(message):
    assert find_style_ref(message) is None

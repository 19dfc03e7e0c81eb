import pytest

from brain_contracts.mail import DELIVERY_PLACE, Address
from brain_contracts.messages import say
from vinmake.cutmake.specs import Request, RequestedTerms
from vinmake.intake.domestic import seems_domestic
from vinmake.runtime.settings import Company


def proposed(factory="Đà Nẵng", language="en", domain="buyer.example", address="", delivery="", **terms):
    company = Company(name="Hai Van", address=factory, mail_domain="factory.example", currency="USD")
    sender = Address(address=f"buyer@{domain}")
    request = Request(sender=sender, company=None, language=language, terms=RequestedTerms(**terms), packs=[])
    return seems_domestic(company, request, address, [say(DELIVERY_PLACE, written=delivery)])


@pytest.mark.parametrize(
    "facts",
    [
        {"language": "vi"},
        {"language": "vi", "incoterm": "EXW"},
        {"language": "th", "factory": "Bangkok 10110"},
        {"domain": "annhien.com.vn"},
        {"address": "86 Hoa Sứ, Thành phố Hồ Chí Minh"},
        {"delivery": "Deliver to our warehouse in Binh Duong"},
        {"incoterm": "DAP", "named_place": "Hanoi"},
    ],
)
def test_a_buyer_in_the_factorys_country_is_proposed_as_domestic(facts):
    assert proposed(**facts)


@pytest.mark.parametrize(
    "facts",
    [
        {},
        {"language": "th"},
        {"language": "vi", "factory": "Bangkok 10110"},
        {"language": "vi", "factory": "Somewhere unknown"},
        {"language": "vi", "incoterm": "CIF", "named_place": "Busan"},
        {"language": "vi", "incoterm": "FOB", "named_place": "Hai Phong"},
        {"language": "vi", "incoterm": "DDP", "named_place": "Praha"},
        {"language": "vi", "delivery": "Giao hàng tại kho ở Bangkok"},
    ],
)
def test_any_other_buyer_is_not(facts):
    assert not proposed(**facts)

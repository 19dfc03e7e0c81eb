import pytest

from tests.negotiation.buyer import Buyer


@pytest.fixture
def buyer(factory):
    """She has revision 1 of the shirt's quotation."""
    factory.card_at("reply")
    buyer = Buyer(factory)
    buyer.gets_the_reply()
    return buyer

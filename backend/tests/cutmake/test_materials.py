import pytest

from brain_contracts.messages import BrainError
from vinmake.cutmake.editing.materials import NewMaterial, add_material
from vinmake.cutmake.price_book import Article, Offer


def test_the_book_refuses_a_small_lot_uplift_that_costing_would_refuse(books):
    def add(uplift):
        offer = Offer(amount=2, currency="USD", per="m", moq=500, moq_policy="percent", moq_fee=uplift)
        poplin = NewMaterial(article=Article(name="Poplin", kind="main_fabric"), supplier=None, offer=offer)
        add_material(books.db, poplin, "Zean")

    add("0.99")
    with pytest.raises(BrainError) as refused:
        add("1")
    assert refused.value.message.code == "book.share_too_large"

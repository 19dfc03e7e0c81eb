from decimal import Decimal

from tests.mails import rfq_mail


class Buyer:
    def __init__(self, factory):
        self.factory = factory

    def gets_the_reply(self):
        self.factory.mai.post(f"/revisions/{self.factory.approve('reply')['subject_id']}/sent")

    def answer(self, words, **more):
        first = self.factory.mai.get(f"/mails/{self.factory.rfq()['mail_id']}")["mail"]["message_id"]
        usual = {"files": {}, "subject": "Re: RFQ for spring", "In_Reply_To": first, "References": first}
        return rfq_mail(words, **(usual | more))

    def writes(self, words, **more):
        arrival = self.factory.mai.drop_mail(self.answer(words, **more))
        self.factory.zean.idle()
        return arrival

    def prices(self, revision=-1):
        items = self.factory.rfq()["revisions"][revision]["quotation"]["items"]
        return [{tier["quantity"]: Decimal(tier["unit_price"]) for tier in item["tiers"]} for item in items]

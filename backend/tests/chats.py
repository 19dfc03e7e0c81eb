"""One person's thread in the chat."""

import json
from itertools import count

from brain_contracts.access import Person
from brain_contracts.chat import Said
from vinmake.aggregator.conversation import converse

_keys = count(1)


class Reply(list):
    def of(self, kind):
        return [part for part in self if part["kind"] == kind]

    @property
    def codes(self):
        return [part["message"]["code"] for part in self if part["kind"] in ("text", "question")]

    @property
    def question(self):
        [question] = self.of("question")
        return question

    @property
    def labels(self):
        return [json.dumps(choice["label"], ensure_ascii=False) for choice in self.question["choices"]]

    def answer(self, label):
        [choice] = [
            each for each, text in zip(self.question["choices"], self.labels, strict=True) if label in text
        ]
        return {"question_id": self.question["id"], "choice_id": choice["id"]}


class Chat:
    """Through the app's own route."""

    def __init__(self, desk, thread="first"):
        self.desk, self.thread = desk, thread

    def say(self, text="", files=None, key=None, **more):
        uploaded = [self.desk.upload(*file) for file in (files or {}).items()]
        parts = self.send({"key": key or str(next(_keys)), "text": text, "files": uploaded, **more})
        return Reply(part for part in parts if part["kind"] != "progress")

    def pick(self, reply, label):
        return self.say(answer=reply.answer(label))

    def card(self, reply):
        return self.desk.get(f"/cards/{reply.of('card')[-1]['card_id']}")

    def send(self, said):
        response = self.desk.http.post(f"/chat/{self.thread}", json=said)
        assert response.is_success, response.text
        return [json.loads(line[5:]) for line in response.text.splitlines() if line.startswith("data:")]


class TextChat(Chat):
    """As a host that cannot draw cards has it."""

    def __init__(self, services, desk):
        super().__init__(desk)
        self.services = services

    def send(self, said):
        me = Person.model_validate(self.desk.get("/me"), extra="ignore")
        parts = converse(self.services, me, self.thread, Said(**said), draws_cards=False)
        return [part.model_dump(mode="json") for part in parts]

"""Common English headings. No layout needs one, but they settle what the values leave open."""

import re

_SALE = "(t|tx|txn|trans|transaction|basket|order|receipt|invoice|bill|ticket|cart|session)"
_NUMBER = r"(id|no\.?|nr|num|number|#)"

BASKET = re.compile(rf"{_SALE}[ _-]?{_NUMBER}|transactions?|baskets?|order|receipt|invoice", re.I)
ID = re.compile(
    rf"{BASKET.pattern}|(\w+[ _-])?{_NUMBER}|\w+(?-i:ID|Id|No)|index|customer|member|client|user"
    "|shopper",
    re.I,
)
ITEM = re.compile(
    r"(list of )?(line ?)?(item|product|article|good|sku|purchase)s?(\(s\))?[ _-]?"
    r"(bought|description|names?|ids?|code|list|sets?|\(?\d+\)?)?|description",
    re.I,
)
QUANTITY = re.compile("qty|quantity|count|units", re.I)

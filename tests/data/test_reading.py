import pandas as pd
import pytest

import apriori_lab as al

CLEAN = "café,whole milk\nwhole milk,007,NA\ncafé\n"
BASKETS = [("café", "whole milk"), ("007", "NA", "whole milk"), ("café",)]


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "baskets.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return al.read(path, **options)

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n,,\n"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "# exported on Monday\n" + CLEAN,
        "Item 1,Item 2,Item 3\n" + CLEAN,
        "café,whole milk,\nwhole milk,007,NA\ncafé,,",
        '"café","whole milk"\n"whole milk","007","NA"\n"café"',
        '"café,whole milk"\n"whole milk,007,NA"\n"café"',
        "{café, whole milk}\n{whole milk, 007, NA}\n{café}",
        "['café', 'whole milk']\n['whole milk', '007', 'NA']\n['café']",
        "T1: café, whole milk\nT2: whole milk, 007, NA\nT3: café",
        "TID Items\n1 {café, whole milk}\n2 {whole milk, 007, NA}\n3 {café}",
        "TID\tItems\n1\tcafé, whole milk\n2\twhole milk, 007, NA\n3\tcafé",
        'TID,Items\n1,"café, whole milk"\n2,"whole milk, 007, NA"\n3,café',
        "TID Items\n1 café, whole milk\n2 whole milk, 007, NA\n3 café",
        "T1 café, whole milk\nT2 whole milk, 007, NA\nT3 café",
        "T1 - café, whole milk\nT2: whole milk, 007, NA\nT3 café",
        "TID,Items\n1,café;whole milk\n2,whole milk;007;NA\n3,café",
        "(café, whole milk)\n(whole milk, 007, NA)\n(café)",
        "café，whole milk\nwhole milk，007，NA\ncafé",
        "0,1,2\ncafé,whole milk,\nwhole milk,007,NA\ncafé,,",
        ",0,1,2\n0,café,whole milk,\n1,whole milk,007,NA\n2,café,,",
        ",items\n0,\"['café', 'whole milk']\"\n1,\"['whole milk', '007', 'NA']\"\n2,['café']",
        "| TID | Items |\n|---|---|\n| 1 | café, whole milk |\n| 2 | whole milk, 007, NA |\n| 3 | café |",
        "order,product\n7,café\n7,whole milk\n8,whole milk\n8,007\n8,NA\n9,café",
        "Sales in May\n\nOrder ID;Date;Item;Qty\n7;1.5.;café;1\n7;1.5.;whole milk;2\n7;1.5.;NA;0\n"
        "8;1.5.;whole milk;1\n8;1.5.;007;1\n8;1.5.;NA;1\n9;2.5.;café;1",
        "café,whole milk,007,NA\n1,1,0,0\n0,1,1,1\n3,0,0,0",
        "TID;café;whole milk;007;NA\n1;TRUE;TRUE;FALSE;FALSE\n2;FALSE;TRUE;TRUE;TRUE\n3;TRUE;FALSE;FALSE;FALSE",
        ",café,whole milk,007,NA\na,x,x,,\nb,,x,x,x\nc,x,,,",
        "@CONVERTED_FROM_TEXT\n@ITEM=1=café\n@ITEM=2=whole milk\n@ITEM=3=007\n@ITEM=4=NA\n1 2\n2 3 4\n1",
        "% shop\n@relation r\n@attribute café {t}\n@attribute 'whole milk' {t}\n@attribute 007 {t}\n"
        "@attribute NA {t}\n@data\nt,t,?,?\n{1 t, 2 t, 3 t}\nt,?,?,?",
        'TID,Date,Items\n1,Mon,"café, whole milk"\n2,Mon,"whole milk, 007, NA"\n3,Tue,café',
        'Timestamp,What did you buy?\n9:01,"café, whole milk"\n9:02,"whole milk, 007, NA"\n9:07,café',
        "TransactionID,ItemCode,Qty\n7,café,1\n7,whole milk,1\n8,whole milk,1\n8,007,1\n8,NA,1\n9,café,1\nTotal,,6",
        "café,whole milk,007,NA,CustomerID,Total,\n1,1,0,0,17850,2,\n0,1,1,1,13047,3,\n1,0,0,0,17850,1,",
        "Name,café,whole milk,007,NA\nAnn,1,1,0,0\nBo,0,1,1,1\nCy,1,0,0,0\nTotal,2,2,1,1",
        "Ann: café, whole milk\nBo: whole milk, 007, NA\nCy: café",
        "- café, whole milk\n- whole milk, 007, NA\n- café",
        "T1,café,whole milk\nT2,whole milk,007,NA\nT3,café",
        "café,whole milk\nWhole  Milk,007,NA\ncafe\u0301",
    ],
)
def test_a_file_as_people_save_it(read, content):
    assert list(read(content)) == BASKETS


def test_the_display_says_how_it_was_read(read):
    shown = repr(read("milk;tea\nMilk;tea\nmilk"))
    assert "separated by semicolons" in shown
    assert "“Milk” as “milk”" in shown
    assert read("milk;tea\nMilk;tea", exact=True).items == ("Milk", "milk", "tea")


def test_spaces_and_quoted_commas(read):
    assert list(read("1 3 10 \n3 2")) == [("1", "3", "10"), ("2", "3")]
    assert list(read('"salt, fine",tea\ntea')) == [("salt, fine", "tea"), ("tea",)]


@pytest.mark.parametrize("text", ["牛奶,面包\n牛奶", "🍞,🥛\n🍞", "молоко,хлеб\nхлеб", "±,¿\n±"])
def test_any_utf8_is_read_as_utf8(read, text):
    assert list(read(text)) == list(al.Transactions.from_text(text))


@pytest.mark.parametrize("content", ["", "\n\n", ",,\n", "TID,Items\n", "# nothing"])
def test_a_file_with_no_baskets_says_so(read, content):
    with pytest.raises(ValueError, match="there are no baskets"):
        read(content)


def test_numbered_baskets_of_numbers(read):
    assert read("100 1 3 4\n200 2 3 5\n300 1 2 3 5\n400 2 5").items == tuple("12345")
    assert list(read("TID\tItems\n1\ta b c\n2\tb c")) == [("a", "b", "c"), ("b", "c")]
    assert list(read("1,tea\n1,milk\n2,tea")) == [("milk", "tea"), ("tea",)]


def test_equal_values_in_different_columns_are_different_items(read):
    table = "id,sky,sea\n1,blue,blue\n2,grey,blue\n3,grey,?"
    expected = [("sea=blue", "sky=blue"), ("sea=blue", "sky=grey"), ("sky=grey",)]
    assert list(read(table)) == list(al.Transactions.from_text(table)) == expected


def test_a_first_basket_is_not_taken_for_a_header(read):
    assert len(read("a,b\nb,c\na,c\na,b")) == 4
    assert len(al.Transactions.from_text("a,b\nc,d\nc,e\nd,e")) == 4
    assert "just one item" in al.Transactions.from_text("abc\nabd").note


@pytest.mark.parametrize(
    ("content", "message", "options", "baskets"),
    [
        ("1,0,1\n0,0,1\n1,1,1", "one_hot", {"layout": "one_hot"}, 3),
        ("1 7 8\n2 7\n3 8 1\n4 7\n5 8", "ids=True", {"ids": True}, 5),
        ("a,b;c\nb,c;d,e\nf;g;h,i", "separator=", {"separator": ";"}, 3),
        ("Sales in the month of May\ntea,milk\ntea\nmilk,jam", "title", {"header": True}, 3),
        ("who,day,item\n1,Mon,tea\n1,Tue,jam\n2,Mon,tea", "basket='who'", {"basket": "who"}, 2),
        ("eggs,ham\nbread,milk\nbread,tea\njam,milk", "may be a basket", {"layout": "baskets"}, 4),
        ("age,sex,chol\n63,1,233\n37,0,250\n41,0,204", "layout=.table", {"layout": "table"}, 3),
        ("ID,Sex,Product\n1,M,tea\n2,F,jam\n3,M,jam", "layout=.table", {"layout": "table"}, 3),
        (
            "day,tea,jam\nMon,1,0\nMon,1,1\nTue,0,1",
            "one_hot",
            {"layout": "one_hot", "basket": "day"},
            3,
        ),
        ("1,10\n1,20\n2,10\n3,20", "basket=0, item=1", {"basket": 0, "item": 1}, 3),
        ("first,second\na,b\nb,c\nc,a\na,c", "layout=.table", {"layout": "table"}, 4),
        (
            "tea,jam,ham\ntea,,ham\n,jam,",
            "may be a basket",
            {"layout": "baskets", "header": True},
            2,
        ),
        ("хлеб,сыр\nсыр,молоко\n".encode("cp1251"), "encoding=", {"encoding": "cp1251"}, 2),
        ("牛乳,パン\nパン\n".encode("shift_jis"), "encoding=", {"encoding": "shift_jis"}, 2),
    ],
)
def test_what_is_ambiguous_is_refused_with_the_option_that_settles_it(
    read, content, message, options, baskets
):
    with pytest.raises(ValueError, match=f"(?s)baskets.csv.*{message}"):
        read(content)
    assert len(read(content, **options)) == baskets


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('tea,"milk\ntea', "Line 1.*quotation"),
        ("{tea, milk\n{tea}", "Line 1.*bracket"),
        ("T1: a, b\nT2: b\nc, d", "Line 3 has no id"),
        ("order,item\n1,tea\n,jam\n1,ham", "no basket id"),
        ("tea,jam\n" + "1,0\n0,1\n" * 5 + "1", "Line 12 has 1 cell,"),
        (b"PK\x03\x04\x00\x00\x81\x8d", "not text"),
    ],
)
def test_a_damaged_file_is_refused(read, content, message):
    with pytest.raises(ValueError, match=f"baskets.csv.*{message}"):
        read(content)


FRAMES = {
    "one_hot": pd.DataFrame({"p": [3, 2, 0], "q": [0, 1, 0]}),
    "booleans": pd.DataFrame({"p": [True, True, False], "q": [False, True, False]}),
    "padded": pd.DataFrame([["p", None], ["p", "q"], [None, None]]),
    "lists": pd.DataFrame({"id": [7, 8, 9], "items": [["p"], ["p", "q"], []]}),
    "cells": pd.DataFrame({"items": ["p", "p, q", None]}),
    "semicolons": pd.DataFrame({"Customer": ["Ann", "Bo", "Cy"], "Items": ["p", "p;q", ""]}),
}


@pytest.mark.parametrize("name", FRAMES)
def test_a_data_frame_in_any_layout(name):
    assert list(al.Transactions(FRAMES[name])) == [("p",), ("p", "q"), ()]


def test_a_data_frame_of_attributes():
    frame = pd.DataFrame({"sky": ["blue", "grey"], "sea": ["blue", None]}, index=["Mon", "Tue"])
    db = al.Transactions(frame)
    assert list(db.rows()) == [("Mon", ("sea=blue", "sky=blue")), ("Tue", ("sky=grey",))]


def test_a_data_frame_whose_header_is_a_basket_is_refused():
    with pytest.raises(ValueError, match="header=None"):
        al.Transactions(pd.DataFrame({"tea,jam": ["tea,ham", "jam"]}))


def test_a_blank_row_among_ticks_is_an_empty_basket(read):
    assert list(read("tea,jam\nx,\n,\n\nx,x\n,\n")) == [("tea",), (), ("jam", "tea")]


def test_excel(tmp_path):
    path = tmp_path / "book.xlsx"
    with pd.ExcelWriter(path) as book:
        FRAMES["one_hot"].to_excel(book, sheet_name="ticks", index=False, startrow=2, startcol=1)
        pd.DataFrame([[*basket, None, None][:3] for basket in BASKETS]).to_excel(
            book, sheet_name="rows", index=False, header=False
        )
    with pytest.raises(ValueError, match="sheet='ticks'"):
        al.read(path)
    assert list(al.read(path, sheet="ticks")) == [("p",), ("p", "q"), ()]
    assert list(al.read(path, sheet="rows")) == BASKETS


def test_minimums(tmp_path):
    path = tmp_path / "p.txt"
    path.write_text(
        "MIS(10) = 0.43\nMIS(rest) = 10%\n\nSDC = 0.1\n"
        "cannot_be_together: {20, 40}, {70, 80}\nmust-have: 20 or 40"
    )
    assert al.read_minimums(path) == {
        "minimums": {"10": "0.43"},
        "default": "10%",
        "max_difference": "0.1",
        "cannot_be_together": [["20", "40"], ["70", "80"]],
        "must_have": ["20", "40"],
    }
    path.write_text("MIS(10) = 0.43\nminsup 3")
    with pytest.raises(ValueError, match="line 2"):
        al.read_minimums(path)


@pytest.mark.parametrize(
    ("name", "options", "baskets", "items"),
    [
        ("groceries.csv", {}, 9835, 169),
        ("chess.dat", {}, 3196, 75),
        ("mushroom.dat", {}, 8124, 119),
        ("retail.dat", {}, 88162, 16470),
        ("store_data.csv", {}, 7501, 119),
        ("GroceryStoreDataSet.csv", {}, 20, 11),
        ("cs583_small.txt", {}, 6, 10),
        ("cs583_large.txt", {}, 1000, 50),
        ("Groceries_dataset.csv", {"basket": ["Member_number", "Date"]}, 14963, 167),
        ("Groceries_dataset.csv", {"basket": "Member_number"}, 3898, 167),
        ("basket_analysis.csv", {}, 999, 16),
        ("weather.nominal.arff", {}, 14, 12),
        ("spmf_contextPasquierWithNames.txt", {}, 5, 5),
    ],
)
def test_real_files(real_data, name, options, baskets, items):
    db = al.read(real_data / name, **options)
    assert (len(db), len(db.items)) == (baskets, items)


def test_an_ambiguous_real_file_gives_the_call_for_each_reading(real_data):
    calls = r"basket='Member_number',.*3,898.*basket=\['Member_number', 'Date'\],.*14,963"
    with pytest.raises(ValueError, match=f"(?s){calls}"):
        al.read(real_data / "Groceries_dataset.csv")


@pytest.mark.parametrize("line", ["a b c d e f g", "a b y", "m,o,n,k,e,y"])
def test_the_same_letters_on_every_line_are_not_ticks(line):
    db = al.Transactions.from_text(f"{line}\n" * 30)
    assert db.counts == dict.fromkeys(sorted(line.replace(",", " ").split()), 30)

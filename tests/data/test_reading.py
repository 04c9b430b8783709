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


def test_an_empty_file_has_no_baskets(read):
    assert len(read("")) == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b,c\n1,0,1\n0,0,1\n1,1,1", "one-hot"),
        ("TID,Item\n1,tea\n1,milk\n2,tea", "one item a row"),
        ("1,tea\n1,milk\n2,tea", "one item a row"),
        ("sky,wind\nsunny,weak\nrainy,weak\nsunny,strong", "Line 1.*header"),
        ("Sales in the month of May\ntea,milk\ntea\nmilk,jam", "Line 1.*title"),
        ("@relation weather\n@data\nsunny,hot", "ARFF"),
        ("1 7 8\n2 7\n3 8 1\n4 7\n5 8", "ids"),
        ("a,b;c\nb,c;d", "separator="),
        ('tea,"milk\ntea', "Line 1.*quotation"),
        (b"PK\x03\x04\x00\x00\x81\x8d", "not text"),
        ("молоко,хлеб\nхлеб,сыр\n".encode("cp1251"), "encoding="),
        ("牛乳,パン\nパン\n".encode("shift_jis"), "encoding="),
    ],
)
def test_what_is_not_one_basket_a_line_is_refused(read, content, message):
    with pytest.raises(ValueError, match=f"baskets.csv.*{message}"):
        read(content)


def test_options_settle_what_is_ambiguous(read):
    assert len(read("1 7 8\n2 7\n3 8 1\n4 7\n5 8", layout="baskets").items) == 7
    assert read("a,b;c\nb,c;d", separator=";").items == ("a,b", "b,c", "c", "d")
    assert read("хлеб,сыр".encode("cp1251"), encoding="cp1251").items == ("сыр", "хлеб")


@pytest.mark.parametrize(
    ("name", "baskets", "items"),
    [
        ("groceries.csv", 9835, 169),
        ("chess.dat", 3196, 75),
        ("mushroom.dat", 8124, 119),
        ("retail.dat", 88162, 16470),
        ("store_data.csv", 7501, 119),
        ("GroceryStoreDataSet.csv", 20, 11),
        ("cs583_small.txt", 6, 10),
        ("cs583_large.txt", 1000, 50),
    ],
)
def test_real_files(real_data, name, baskets, items):
    db = al.read(real_data / name)
    assert (len(db), len(db.items)) == (baskets, items)


@pytest.mark.parametrize(
    "name",
    [
        "Groceries_dataset.csv",
        "basket_analysis.csv",
        "weather.nominal.arff",
        "spmf_contextPasquierWithNames.txt",
    ],
)
def test_real_files_in_other_layouts_are_not_misread(real_data, name):
    with pytest.raises(ValueError, match=name):
        al.read(real_data / name)

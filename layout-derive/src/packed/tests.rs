//! What is written is read back.

use clayout_core::error::Position;
use clayout_core::units::Bytes;

use super::reader::{self, Class, Label, Width, member};
use crate::input::Ty;
use crate::matching::{Expected, ExpectedKind, Note, Scalar};

fn scalar(scalar: Scalar, size: u64) -> Expected {
    Expected {
        size: Bytes(size),
        kind: ExpectedKind::Scalar(scalar),
    }
}

fn array(length: u64, element: Expected) -> Expected {
    Expected {
        size: Bytes(length * element.size.0),
        kind: ExpectedKind::Array(length, Box::new(element)),
    }
}

#[test]
fn a_member_keeps_its_numbers() {
    let read = |offset, expected: &Expected| {
        let packed = super::member(Bytes(offset), expected)?;
        let bytes = super::member_bytes(&[1, packed]).unwrap();
        assert_eq!(
            member::from_bytes(&bytes, &mut [0; member::MAX_IN_BYTES]),
            [1, packed]
        );
        assert_eq!(packed >> member::OFFSET_SHIFT, offset);
        let is_char = packed & member::CHAR_BIT != 0;
        let size = member::scalar_size(packed);
        Some((member::kind(packed), size, member::length(packed), is_char))
    };
    let float = || scalar(Scalar::Float, 8);
    let character = Expected {
        size: Bytes(1),
        kind: ExpectedKind::AnyOf(vec![scalar(Scalar::Signed, 1), scalar(Scalar::Unsigned, 1)]),
    };
    let (longest, furthest) = (0xff_fffe, 0xff_ffff);
    assert_eq!(
        read(furthest, &float()),
        Some((member::FLOAT, 8, None, false))
    );
    assert_eq!(
        read(8, &array(0, float())),
        Some((member::FLOAT, 8, Some(0), false))
    );
    assert_eq!(
        read(furthest, &array(longest, character)),
        Some((member::SIGNED, 1, Some(longest), true))
    );
    assert_eq!(read(furthest + 1, &float()), None);
    assert_eq!(read(0, &array(longest + 1, float())), None);
    assert_eq!(read(0, &array(2, array(2, float()))), None);
}

#[test]
fn a_note_keeps_its_pieces_apart() {
    let position = Position {
        file: "a\tb.h".into(),
        line: 7,
    };
    let mut note = Note::new("C's `int\tx`".to_owned(), &position);
    note.offset_fix = "move\nit".to_owned();
    let mut text = String::new();
    super::note(&mut text, &Note::new("first".to_owned(), &position));
    super::note(&mut text, &note);
    let read = reader::Note(text.leak()).later(1);
    assert_eq!(
        [
            read.subject(),
            read.position(),
            read.fix(),
            read.offset_fix()
        ],
        ["C's `int x`", "a b.h:7", "", "move\nit"]
    );
}

#[test]
fn labels_follow_one_another() {
    let long_name = "größe".repeat(1000);
    let fields = [
        ("a", "[c_long; 2]", Class::Signed, Width::CLong, "c_long"),
        (
            &long_name,
            "AtomicU16",
            Class::AtomicUnsigned,
            Width::Two,
            "AtomicU16",
        ),
        (
            "_",
            "Option<NonZeroU128>",
            Class::Unsigned,
            Width::Sixteen,
            "NonZeroU128",
        ),
        ("0", "*mut u8", Class::Pointer, Width::Pointer, ""),
        ("é", "Cell<Inner>", Class::Other, Width::None, "Inner"),
        ("f", "PhantomData<u8>", Class::Marker, Width::None, ""),
        ("g", "[u8; N]", Class::Other, Width::None, ""),
    ];
    let mut labels = String::new();
    for (name, text, ..) in fields {
        let ty = Ty::new(&syn::parse_str(text).unwrap());
        super::label(&mut labels, name, &ty, &ty, name == "_");
    }
    let mut label = Label {
        labels: labels.leak(),
        start: 0,
    };
    for (name, text, class, width, element) in fields {
        let spelling = label.spelling();
        assert_eq!((label.name(), label.type_text()), (name, text));
        assert_eq!(label.is_padding(), name == "_");
        assert_eq!(
            (
                spelling.class() as u8,
                spelling.width() as u8,
                spelling.name()
            ),
            (class as u8, width as u8, element)
        );
        label = label.next();
    }
    assert_eq!(label.start, label.labels.len());
}

#include "app/Commands.h"
#include "core/files/Files.h"
#include "core/memory/MemoryFile.h"
#include "core/memory/PixelDump.h"

#include <QFileInfo>

namespace swordsim {
namespace {

PictureLayout layoutAskedFor(const QCommandLineParser& parser, PictureLayout layout) {
    if (parser.isSet("size"))
        layout.size = withLocation({"--size"}, [&] { return parsePictureSize(parser.value("size")); });
    if (parser.isSet("format"))
        layout.format = withLocation({"--format"}, [&] { return &PixelFormat::named(parser.value("format")); });
    if (parser.isSet("palette"))
        layout.palette = withLocation({"--palette"}, [&] { return parseColours(parser.value("palette")); });
    return layout;
}

QJsonObject pictureToMemory(const QCommandLineParser& parser, const QString& input, const QString& output) {
    EncodedPicture::Options options{.layout = layoutAskedFor(parser, {}), .keepsEdges = parser.isSet("sharp")};
    if (parser.isSet("background")) {
        const QList<QRgb> colours =
            withLocation({"--background"}, [&] { return parseColours(parser.value("background")); });
        if (colours.size() != 1)
            throw Error("--background takes one colour");
        options.background = colours[0];
    }
    const EncodedPicture picture(readPicture(input), options);
    picture.save(output);
    return {{"width", picture.layout.size.width()},  {"height", picture.layout.size.height()},
            {"format", picture.layout.format->name}, {"bits", picture.layout.format->bits},
            {"words", qint64(picture.words.size())}, {"palette", coloursText(picture.layout.palette)}};
}

DecodedPicture decodeMemory(const QCommandLineParser& parser, const QString& input) {
    const Words words = readWords(input);
    PictureLayout layout = layoutAskedFor(parser, layoutNotedIn(input));
    if (layout.size.isEmpty()) {
        const QSize guess = guessPictureSize(words);
        throw Error({input.toStdString()}, QString("has %1 words; say the picture's size, perhaps --size %2x%3")
                                               .arg(words.size())
                                               .arg(guess.width())
                                               .arg(guess.height())
                                               .toStdString());
    }
    // A dark or blue picture has small words, which must not pass for another format.
    if (!layout.format)
        layout.format = &PixelFormat::forBits(
            !layout.palette.isEmpty() || words.bits() == 1 ? words.bits() : std::max(words.bits(), 12));
    if (words.bits() > layout.format->bits)
        throw Error({input.toStdString()}, QString("has words of %1 bits, but %2 has only %3")
                                               .arg(words.bits())
                                               .arg(layout.format->name)
                                               .arg(layout.format->bits)
                                               .toStdString());
    return decodeWords(words, layout);
}

QJsonObject numbersToPicture(const QCommandLineParser& parser, const QString& input, const QString& output) {
    const DecodedPicture picture =
        isMemoryFile(input)
            ? decodeMemory(parser, input)
            : PixelDump(readText(input).toUtf8(), input.toStdString()).decode(layoutAskedFor(parser, {}));
    if (QFileInfo(output).suffix().toLower() != "png")
        throw Error({output.toStdString()}, "this input becomes a PNG, so the name must end in .png");
    OutputFile file(output);
    writePng(file, picture.image);
    return {{"width", picture.image.width()}, {"height", picture.image.height()}, {"format", picture.format->name},
            {"unknown", picture.unknown},     {"missing", picture.missing},       {"surplus", picture.surplus}};
}

QString conversionText(const QJsonObject& report) {
    const auto number = [&](const char* key) { return QString::number(report[key].toInteger()); };
    QString text = number("width") + "x" + number("height") + ", " + report["format"].toString();
    if (report.contains("words"))
        text += ": a memory of width " + number("bits") + " and depth " + number("words");
    if (!report["palette"].toString().isEmpty())
        text += "\nPalette, from word 0: " + report["palette"].toString();
    for (const auto& [key, meaning] : {std::pair{"unknown", "Unknown pixels (x or z), shown in magenta: "},
                                       {"missing", "Pixels without a value, shown in black: "},
                                       {"surplus", "Values with no place in the picture: "}})
        if (report[key].toInteger() > 0)
            text += QString("\n") + meaning + number(key);
    return text;
}

} // namespace

int coeCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("coe: a picture to a .coe or .mem; a .coe, .mif, .mem or pixel dump to a PNG.");
    parser.addPositionalArgument("coe INPUT", "A picture, a memory file, or lines of row, column and pixel.");
    parser.addOptions(
        {{{"o", "output"}, "The file to write. Its ending says what it is.", "OUTPUT"},
         {"size", "Resize the picture; or the size of the picture that the input holds.", "WxH"},
         {"format", "rgb444 (the default), bgr444, argb1444, rgb565, rgb888, rgb332, rgb111, palette1 or palette2.",
          "NAME"},
         {"palette", "A palette's colours from word 0, as in black,#ff8000. Else the picture decides.", "COLOURS"},
         {"background", "What shows through transparent pixels. The default is black.", "COLOUR"},
         {"sharp", "Resize without blending, for pixel art."}});
    const QStringList inputs = parseArguments(parser, arguments);
    const QString output = parser.value("output");
    if (inputs.size() != 1 || output.isEmpty())
        throw UsageError("coe takes one input and an output, as in: swordsim coe title.png -o title.coe");
    const QString& input = inputs[0];
    if (QFileInfo::exists(output) && QFileInfo(input) == QFileInfo(output))
        throw UsageError({output.toStdString()}, "is both the input and the output");

    const QJsonObject report = usage([&] {
        return isPicture(input) ? pictureToMemory(parser, input, output) : numbersToPicture(parser, input, output);
    });
    if (parser.isSet("json"))
        printJson(report);
    else
        printLine(output + ": " + conversionText(report));
    return Done;
}

} // namespace swordsim

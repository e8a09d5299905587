#pragma once

#include "core/base/Error.h"
#include "core/base/Translated.h"

#include <QXmlStreamReader>

namespace swordsim {

/// The elements of one of the vendor's XML files, in the order of the text. Prefixes of names do not count.
class XmlFile {
public:
    /// Throws Error with `refusal` if the outermost element is not `root`.
    XmlFile(const QByteArray& text, std::string file, QStringView root, const std::string& refusal)
        : reader_(text), file_(std::move(file)) {
        reader_.setNamespaceProcessing(false);
        if (!next() || !is(root))
            throw Error(where(), refusal);
    }

    /// False at the end. Throws Error if the file is broken or cut short.
    bool next() {
        while (!reader_.atEnd() && reader_.readNext() != QXmlStreamReader::StartElement)
            if (reader_.isDTD())
                throw Error(where(), translated("this has a DOCTYPE, which none of Xilinx's files has"));
        if (reader_.hasError())
            throw Error(where(), translated("this is not whole, well-formed XML: %1", reader_.errorString()));
        return reader_.isStartElement();
    }

    bool is(QStringView name) const { return bare(reader_.qualifiedName()) == name; }

    QString attribute(QStringView name) const {
        for (const QXmlStreamAttribute& attribute : reader_.attributes())
            if (bare(attribute.qualifiedName()) == name)
                return attribute.value().toString();
        return {};
    }

    QString text() { return reader_.readElementText(QXmlStreamReader::SkipChildElements).trimmed(); }
    Location where() const { return {file_, int(reader_.lineNumber())}; }

private:
    static QStringView bare(QStringView name) { return name.mid(name.indexOf(u':') + 1); }

    QXmlStreamReader reader_;
    std::string file_;
};

} // namespace swordsim

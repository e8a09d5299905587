#pragma once

#include "core/base/Error.h"

#include <QMap>
#include <QStringList>

namespace swordsim {

/// The settings of a generated core. Keys match in any letter case. A getter throws Error, with the setting's place, if
/// the value is not of its kind; so what it returns is fit to go into Verilog.
class Descriptor {
public:
    /// An .xci in XML or JSON, an .xco or an .xcix, by the name's ending. Throws Error, with `file` and the line.
    static Descriptor parse(const QByteArray& contents, const QString& file);

    /// Takes the library and the type from a text such as xilinx.com:ip:clk_wiz:6.0.
    void setReference(const QString& reference);
    /// Whether it is from Xilinx's catalog, so that only a model of ours can simulate it.
    bool isVendors() const { return library == "xilinx.com:ip" || library == "xilinx.com:inline_hdl"; }

    void set(const QString& key, const QString& value, int line = 0);
    bool has(const QString& key) const { return settings_.contains(key.toLower()); }
    Location where(const QString& key = {}) const;

    /// Unchecked.
    QString text(const QString& key, const QString& otherwise = {}) const;
    bool is(const QString& key, const QString& value) const;
    bool flag(const QString& key, bool otherwise = false) const;
    /// Without `otherwise`, the setting must be there.
    int number(const QString& key, int least, int most, std::optional<int> otherwise = {}) const;
    std::int64_t hertzFromMegahertz(const QString& key) const;
    /// The index of the value in `values`; the first if there is none.
    int choice(const QString& key, const QStringList& values) const;
    QString identifier(const QString& key, const QString& otherwise) const;
    /// The low `width` bits of a number in `radix`, as hexadecimal digits.
    QString hexDigits(const QString& key, int width, const QString& otherwise = "0", int radix = 16) const;

    QString file;
    QString library;                  ///< Such as xilinx.com:ip.
    QString type;                     ///< Such as blk_mem_gen.
    QString component;                ///< The type in its own letter case.
    QString name;                     ///< The module's.
    QStringList ports;                ///< In order, if the descriptor lists them.
    QMap<QString, QString> generics;  ///< What the core passes to its Verilog, unchecked.
    QMap<QString, QByteArray> packed; ///< An .xcix's stub and memory files, by their bare names in lower case.

private:
    struct Setting {
        QString value;
        int line = 0;
    };

    [[noreturn]] void refuse(const QString& key, const std::string& rule) const;

    QMap<QString, Setting> settings_;
};

} // namespace swordsim

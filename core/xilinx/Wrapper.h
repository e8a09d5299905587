#pragma once

#include "core/base/Error.h"

#include <QStringList>

#include <vector>

namespace swordsim {

/// A module with the name and the ports that the user's design expects, round one of the models in rtl/xilinx.
class Wrapper {
public:
    struct Port {
        QString name;
        QString modelPort; ///< Empty for an input that is ignored or an output that is 0.
        QString width = "1";
        bool isOutput = false;
        QString value = "'0"; ///< Of an output that is not the model's.
    };

    explicit Wrapper(QString model = {}) : model_(std::move(model)) {}

    /// Each sets a parameter of the model.
    void set(const QString& parameter, qint64 value);
    void setText(const QString& parameter, const QString& value);
    void setBits(const QString& parameter, int width, const QString& hexDigits);
    void setExpression(const QString& parameter, const QString& expression);

    void input(const QString& name, const QString& modelPort, int width = 1);
    void output(const QString& name, const QString& modelPort, int width = 1);
    /// Where the core lacks the port, the model's input gets `idle`: a constant, or another input of the model.
    void inputIf(bool exists, const QString& name, const QString& modelPort, int width = 1, const QString& idle = "'0");
    void outputIf(bool exists, const QString& name, const QString& modelPort, int width = 1);
    /// Connects a port of the model to an expression, and to no port of the core.
    void tie(const QString& modelPort, const QString& expression);

    /// Takes the letter case of `names`, and their order if they are all of the ports. True if they are.
    bool follow(const QStringList& names);
    QByteArray text(const QString& module) const;

    std::string description; ///< In the user's language.
    bool isStandIn = false;
    std::vector<Port> ports;
    QString parameters; ///< The wrapper's own, as in a module's header.
    QString body;       ///< Verilog beside the model.

private:
    QString connectionOf(const QString& modelPort) const;

    QString model_;
    QStringList settings_;
    std::vector<std::pair<QString, QString>> idle_;
};

/// A core's name becomes part of the names of files.
constexpr qsizetype longestCoreName = 200;

/// Escaped if it is a keyword or has marks in it. The name must have no white space.
QString escapedName(const QString& name);
/// The name itself. Throws Error if it has anything but letters, digits and underscores.
QString checkedName(const QString& name, const Location& where);

} // namespace swordsim

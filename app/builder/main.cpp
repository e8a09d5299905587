// swordsim-build: the build's way into the code that turns a design into a model.

#include "core/files/Files.h"
#include "core/memory/RomPicture.h"
#include "core/project/Builder.h"

#include <QCoreApplication>
#include <QDir>

#include <iostream>

using namespace swordsim;

namespace {

void listFiles(const QString& source, const QString& output, const Choices& choices) {
    ProjectFiles files(source);
    const DesignFile design = DesignFile::readIn(files, choices);
    QDir().mkpath(output);
    for (const auto& [name, words] : romWords(design, files))
        writeFile(QDir(output).filePath(name.c_str()), words);
    std::cout << design.recipe.fpgaTop << '\n';
    for (const auto* sources : {&design.recipe.sources, &design.recipe.fpgaSources})
        for (const Quoted& path : *sources)
            std::cout << design.locate(path, files).toStdString() << '\n';
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    try {
        if (words.size() >= 6 && words[1] == "model") {
            const bool onOwnBoard = words.size() == 6;
            Findings findings;
            buildDesign({.request = {words[2], {words.value(6).toStdString()}},
                         .output = words[3],
                         .work = words[4],
                         .cache = words[5],
                         .trained = onOwnBoard,
                         .withPlainLoop = onOwnBoard},
                        findings);
        } else if (words.size() >= 4 && words[1] == "files") {
            listFiles(words[2], words[3], {words.value(4).toStdString()});
        } else {
            std::cerr
                << "swordsim-build model DESIGN OUTPUT WORK CACHE [BOARD]   builds a design\n"
                   "swordsim-build files DESIGN OUTPUT [BOARD]              writes its ROM files; prints its FPGA top, "
                   "then its sources\n";
            return 2;
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

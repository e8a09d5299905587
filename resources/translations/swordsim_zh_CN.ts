<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Translated by a language model, and not checked by a native speaker. -->
<TS version="2.1" language="zh_CN">
<context>
    <name>QObject</name>
    <message>
        <source>not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>引脚</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>电平</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Fault:&lt;/b&gt; %1&lt;br&gt;&lt;b&gt;Cause:&lt;/b&gt; %2&lt;br&gt;&lt;b&gt;Cure:&lt;/b&gt; %3&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;故障：&lt;/b&gt;%1&lt;br&gt;&lt;b&gt;原因：&lt;/b&gt;%2&lt;br&gt;&lt;b&gt;解决：&lt;/b&gt;%3&lt;/p&gt;</translation>
    </message>
    <message>
        <source>%1 words</source>
        <translation>%1 个字</translation>
    </message>
    <message>
        <source>cannot be edited as %1 text</source>
        <translation>无法作为 %1 文本编辑</translation>
    </message>
    <message>
        <source>not saved: this line has a character that the file's encoding, %1, cannot hold</source>
        <translation>未保存：此行含有文件编码 %1 无法表示的字符</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The system's</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>exists already; choose another name</source>
        <translation>已存在；请换一个名称</translation>
    </message>
    <message>
        <source>cannot be made; choose another place</source>
        <translation>无法创建；请换一个位置</translation>
    </message>
    <message>
        <source>Play by itself</source>
        <translation>自动游玩</translation>
    </message>
    <message>
        <source>Contacts bounce</source>
        <translation>触点抖动</translation>
    </message>
    <message>
        <source>Random state at power-on…</source>
        <translation>上电状态随机…</translation>
    </message>
    <message>
        <source>Random state at power-on</source>
        <translation>上电状态随机</translation>
    </message>
    <message>
        <source>Registers without an initial value start with random ones, which shows a missing reset.
The same seed gives the same values. Seed:</source>
        <translation>没有初值的寄存器将以随机值启动，从而暴露遗漏的复位。
种子相同，取值就相同。种子：</translation>
    </message>
</context>
<context>
    <name>swordsim::AnalyzerBar</name>
    <message>
        <source>Analyzer controls</source>
        <translation>分析仪控件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Show a line</source>
        <translation>显示一行</translation>
    </message>
    <message>
        <source>One line of the picture, steady on HS</source>
        <translation>图像的一行，以 HS 触发</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Show a frame</source>
        <translation>显示一帧</translation>
    </message>
    <message>
        <source>One frame, steady on VS</source>
        <translation>一帧，以 VS 触发</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>音调</translation>
    </message>
    <message>
        <source>Show a tone</source>
        <translation>显示音调</translation>
    </message>
    <message>
        <source>A few periods of the buzzer</source>
        <translation>蜂鸣器的几个周期</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom out, or turn the wheel</source>
        <translation>缩小，也可以转动滚轮</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom in, or turn the wheel</source>
        <translation>放大，也可以转动滚轮</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发</translation>
    </message>
    <message>
        <source>The trigger: what holds the picture steady</source>
        <translation>触发：使波形保持稳定的条件</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Follow the present</source>
        <translation>跟随当前时刻</translation>
    </message>
    <message>
        <source>Follow the present, or hold the picture while the design runs on</source>
        <translation>跟随当前时刻，或在设计继续运行时定住波形</translation>
    </message>
    <message>
        <source>Cursors</source>
        <translation>光标</translation>
    </message>
    <message>
        <source>Measure between two cursors. They snap to edges</source>
        <translation>在两个光标之间测量。光标会吸附到边沿</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a channel</source>
        <translation>添加通道</translation>
    </message>
    <message>
        <source>Add a signal or a decoder. You can drop signals here too</source>
        <translation>添加信号或解码器。也可以把信号拖到这里</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the waveforms</source>
        <translation>导出波形</translation>
    </message>
    <message>
        <source>Save the visible range</source>
        <translation>保存可见范围</translation>
    </message>
    <message>
        <source>Pause when</source>
        <translation>暂停条件</translation>
    </message>
    <message>
        <source>Pause when…</source>
        <translation>暂停条件…</translation>
    </message>
    <message>
        <source>Type a condition on signals, values and @pins, and press Enter.
The design pauses on the clock on which it becomes true.</source>
        <translation>输入关于信号、数值和 @引脚 的条件，然后按回车。
设计会在条件成立的那个时钟暂停。</translation>
    </message>
    <message>
        <source>This condition is being watched</source>
        <translation>正在监视此条件</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
</context>
<context>
    <name>swordsim::AnalyzerPane</name>
    <message>
        <source>Scroll the channels</source>
        <translation>滚动通道</translation>
    </message>
</context>
<context>
    <name>swordsim::BindingDialog</name>
    <message>
        <source>Board and pins</source>
        <translation>开发板和引脚</translation>
    </message>
    <message>
        <source>No constraint file places this design on a board that swordsim knows. These pins are proposed from the names of its ports.</source>
        <translation>没有约束文件把此设计放到 swordsim 已知的开发板上。以下引脚是根据端口名称建议的。</translation>
    </message>
    <message>
        <source>The pins that you choose here take the place of the constraint file.</source>
        <translation>在此选择的引脚将取代约束文件。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Top module</source>
        <translation>顶层模块</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>引脚</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Pin of the board</source>
        <translation>开发板引脚</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>%1, %2 MHz</source>
        <translation>%1，%2 MHz</translation>
    </message>
    <message>
        <source>%1 and %2 are both on %3.</source>
        <translation>%1 和 %2 都接在 %3 上。</translation>
    </message>
    <message>
        <source>Put at least one port on a pin.</source>
        <translation>请至少把一个端口接到引脚上。</translation>
    </message>
</context>
<context>
    <name>swordsim::BuildBanner</name>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Building %1: %2
%3</source>
        <translation>正在构建 %1：%2
%3</translation>
    </message>
    <message>
        <source>The board still has the last good build.</source>
        <translation>板上仍是上一次成功的构建。</translation>
    </message>
    <message>
        <source>The board still has %1.</source>
        <translation>板上仍是 %1。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Building %1
%2</source>
        <translation>正在构建 %1
%2</translation>
    </message>
    <message>
        <source>The build of %1 was cancelled.
%2</source>
        <translation>已取消构建 %1。
%2</translation>
    </message>
    <message>
        <source>%1 needs a board and pins.
%2</source>
        <translation>%1 需要指定开发板和引脚。
%2</translation>
    </message>
    <message>
        <source>%1 needs the contents of a ROM.
%2</source>
        <translation>%1 需要指定 ROM 的内容。
%2</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>%1 was not built: %2
%3</source>
        <translation>%1 构建失败：%2
%3</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
</context>
<context>
    <name>swordsim::ChoiceDialog</name>
    <message>
        <source>Save in design.toml and run</source>
        <translation>保存到 design.toml 并运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>swordsim::CoeDialog</name>
    <message>
        <source>Open or drop a picture to make a .coe or .mem of it.

Open a .coe, .mif, .mem or a test bench's pixel dump to see its picture.</source>
        <translation>打开或拖入图片，把它转换为 .coe 或 .mem。

打开 .coe、.mif、.mem 或测试平台的像素转储，查看其中的图像。</translation>
    </message>
    <message>
        <source>Keep proportions</source>
        <translation>保持比例</translation>
    </message>
    <message>
        <source>Sharp edges, for pixel art</source>
        <translation>锐利边缘，适合像素画</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Pictures for ROMs</source>
        <translation>ROM 图片</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Palette of %1 colours</source>
        <translation>%1 色调色板</translation>
    </message>
    <message>
        <source>%1, %2 bits</source>
        <translation>%1，%2 位</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The colours from word 0, as in: black #ff8000</source>
        <translation>从字 0 起的各个颜色，例如：black #ff8000</translation>
    </message>
    <message>
        <source>What shows through transparent pixels, as in: #ff00ff</source>
        <translation>透明像素处显示的颜色，例如：#ff00ff</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Palette</source>
        <translation>调色板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Background</source>
        <translation>背景(&amp;B)</translation>
    </message>
    <message>
        <source>Open a picture, a memory file or a pixel dump</source>
        <translation>打开图片、存储器文件或像素转储</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>For a memory core (*.coe)</source>
        <translation>用于存储器 IP 核 (*.coe)</translation>
    </message>
    <message>
        <source>For $readmemh (*.mem)</source>
        <translation>用于 $readmemh (*.mem)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Memory width: %1</source>
        <translation>存储器位宽：%1</translation>
    </message>
    <message>
        <source>Memory depth: %1</source>
        <translation>存储器深度：%1</translation>
    </message>
    <message>
        <source>Size: %1 Kbit</source>
        <translation>容量：%1 Kbit</translation>
    </message>
    <message>
        <source>Address: y × %1 + x</source>
        <translation>地址：y × %1 + x</translation>
    </message>
    <message>
        <source>Palette: %1</source>
        <translation>调色板：%1</translation>
    </message>
    <message>
        <source>%1 words of up to %2 bits</source>
        <translation>%1 个字，每字最多 %2 位</translation>
    </message>
    <message>
        <source>Unknown pixels (x or z), in magenta: %1</source>
        <translation>未知像素（x 或 z），以品红显示：%1</translation>
    </message>
    <message>
        <source>Pixels without a value, in black: %1</source>
        <translation>没有取值的像素，以黑色显示：%1</translation>
    </message>
    <message>
        <source>Values with no place in the picture: %1</source>
        <translation>落在图像之外的值：%1</translation>
    </message>
    <message>
        <source>This becomes a PNG, so the name must end in .png.</source>
        <translation>结果是 PNG，因此名称必须以 .png 结尾。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>swordsim::ConsolePane</name>
    <message>
        <source>Printed lines</source>
        <translation>打印的行</translation>
    </message>
    <message>
        <source>What the design prints with $display appears here.</source>
        <translation>设计用 $display 打印的内容会显示在这里。</translation>
    </message>
</context>
<context>
    <name>swordsim::DesignsPane</name>
    <message>
        <source>Built-in designs</source>
        <translation>内置设计</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
</context>
<context>
    <name>swordsim::Dock</name>
    <message>
        <source>Close %1</source>
        <translation>关闭%1</translation>
    </message>
</context>
<context>
    <name>swordsim::EditorPane</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Esc gives the keys to the design</source>
        <translation>按 Esc 把按键交还给设计</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The design's files</source>
        <translation>设计的文件</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Save all and rebuild</source>
        <translation>全部保存并重新构建</translation>
    </message>
    <message>
        <source>Rebuild (F9)</source>
        <translation>重新构建 (F9)</translation>
    </message>
    <message>
        <source>Save file</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Close file</source>
        <translation>关闭文件</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The file's encoding. If its text looks wrong, choose another to read it by.</source>
        <translation>文件的编码。如果文字显示不对，请另选一种编码来读取。</translation>
    </message>
    <message>
        <source>Another program has changed %1, which also has your edits.</source>
        <translation>其他程序修改了 %1，而其中也有你的改动。</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Load theirs</source>
        <translation>载入新的</translation>
    </message>
    <message>
        <source>This file is part of swordsim, and cannot be changed.</source>
        <translation>此文件是 swordsim 的一部分，不能修改。</translation>
    </message>
    <message>
        <source>A built-in design cannot be changed, but a copy can.</source>
        <translation>内置设计不能修改，但它的副本可以。</translation>
    </message>
    <message>
        <source>Make my own copy…</source>
        <translation>创建我的副本…</translation>
    </message>
    <message>
        <source>About this file</source>
        <translation>关于此文件</translation>
    </message>
    <message>
        <source>Editor's notice</source>
        <translation>编辑器通知</translation>
    </message>
</context>
<context>
    <name>swordsim::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>打开的文件</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭%1</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>保存对 %1 的修改吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>swordsim::Exports</name>
    <message>
        <source>VCD waveforms</source>
        <translation>VCD 波形</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Export the visible range</source>
        <translation>导出可见范围</translation>
    </message>
    <message>
        <source>There is no waveform in the visible range.</source>
        <translation>可见范围内没有波形。</translation>
    </message>
    <message>
        <source>Replaying the visible range…</source>
        <translation>正在回放可见范围…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>swordsim::FaultsPane</name>
    <message>
        <source>List of faults</source>
        <translation>故障列表</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Fault %1</source>
        <translation>故障 %1</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>现象</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Cure</source>
        <translation>解决</translation>
    </message>
</context>
<context>
    <name>swordsim::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open recording…</source>
        <translation>打开录制…</translation>
    </message>
    <message>
        <source>Save recording…</source>
        <translation>保存录制…</translation>
    </message>
    <message>
        <source>Save monitor picture…</source>
        <translation>保存显示器画面…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The monitor has no picture to save.</source>
        <translation>显示器上没有可保存的画面。</translation>
    </message>
    <message>
        <source>Save monitor picture</source>
        <translation>保存显示器画面</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Save recording</source>
        <translation>保存录制</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Open recording</source>
        <translation>打开录制</translation>
    </message>
    <message>
        <source>is empty: it has no input to play</source>
        <translation>是空的：没有可回放的输入</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>swordsim::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ 上一个</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>下一个 ›</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 in this file</source>
        <translation>此文件中有 %1 处</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>swordsim::GuidePane</name>
    <message>
        <source>Instructions</source>
        <translation>操作说明</translation>
    </message>
</context>
<context>
    <name>swordsim::HierarchyPane</name>
    <message>
        <source>Search signals</source>
        <translation>搜索信号</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Radix</source>
        <translation>进制</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>十进制</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>有符号</translation>
    </message>
    <message>
        <source>register</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>存储器</translation>
    </message>
    <message>
        <source>wire</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>%1-bit %2</source>
        <translation>%1 位%2</translation>
    </message>
</context>
<context>
    <name>swordsim::InspectorsPane</name>
    <message>
        <source>Go to the source</source>
        <translation>转到源代码</translation>
    </message>
</context>
<context>
    <name>swordsim::Instrument</name>
    <message>
        <source>The channel %1 is gone: %2</source>
        <translation>通道 %1 已不存在：%2</translation>
    </message>
    <message>
        <source>rolling</source>
        <translation>滚动中</translation>
    </message>
    <message>
        <source>triggered</source>
        <translation>已触发</translation>
    </message>
    <message>
        <source>waiting for a trigger</source>
        <translation>等待触发</translation>
    </message>
    <message>
        <source>0 is %1</source>
        <translation>0 点为 %1</translation>
    </message>
</context>
<context>
    <name>swordsim::KeyCaps</name>
    <message>
        <source>Pressed keys</source>
        <translation>按下的键</translation>
    </message>
</context>
<context>
    <name>swordsim::KeyboardPane</name>
    <message>
        <source>%1 released</source>
        <translation>%1 松开</translation>
    </message>
    <message>
        <source>%1 pressed</source>
        <translation>%1 按下</translation>
    </message>
    <message>
        <source>command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>应答</translation>
    </message>
    <message>
        <source>Press a key to see its scan codes</source>
        <translation>按一个键，查看它的扫描码</translation>
    </message>
</context>
<context>
    <name>swordsim::LaneMaker</name>
    <message>
        <source>silent</source>
        <translation>无声</translation>
    </message>
    <message>
        <source>steady at %1</source>
        <translation>保持为 %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
</context>
<context>
    <name>swordsim::LanePainter</name>
    <message>
        <source>%L1 pulses</source>
        <translation>%L1 个脉冲</translation>
    </message>
    <message>
        <source>%L1 changes</source>
        <translation>%L1 次变化</translation>
    </message>
</context>
<context>
    <name>swordsim::LayoutChooser</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Layout for playing</source>
        <translation>游戏布局</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Layout for signals</source>
        <translation>信号布局</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Layout for code</source>
        <translation>代码布局</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Show or hide the code</source>
        <translation>显示或隐藏代码</translation>
    </message>
</context>
<context>
    <name>swordsim::LessonDock</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>swordsim::LessonMenu</name>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>打开课程…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Save a copy to edit…</source>
        <translation>另存一份以便修改…</translation>
    </message>
    <message>
        <source>Read the file again</source>
        <translation>重新读取文件</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step before</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>End the lesson</source>
        <translation>结束课程</translation>
    </message>
    <message>
        <source>Lessons (*.toml)</source>
        <translation>课程 (*.toml)</translation>
    </message>
    <message>
        <source>Save a copy of the lesson</source>
        <translation>另存课程的副本</translation>
    </message>
</context>
<context>
    <name>swordsim::LessonPane</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>课程正文</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>The step before (Page Up)</source>
        <translation>上一步（Page Up）</translation>
    </message>
    <message>
        <source>The next step (Page Down)</source>
        <translation>下一步（Page Down）</translation>
    </message>
    <message>
        <source>Set this step up afresh</source>
        <translation>重新布置这一步</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>swordsim::MachinesPane</name>
    <message>
        <source>State machine</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>Last transitions</source>
        <translation>最近的转移</translation>
    </message>
    <message>
        <source>The last transitions, newest first. Click one to go to it.</source>
        <translation>最近的状态转移，最新的在前。单击可跳到那一刻。</translation>
    </message>
</context>
<context>
    <name>swordsim::MainWindow</name>
    <message>
        <source>Designs</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>PS/2 keyboard</source>
        <translation>PS/2 键盘</translation>
    </message>
    <message>
        <source>Serial port</source>
        <translation>串口</translation>
    </message>
    <message>
        <source>Inspectors</source>
        <translation>观察器</translation>
    </message>
    <message>
        <source>State machines</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Logic analyzer</source>
        <translation>逻辑分析仪</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>窗格</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Pictures and ROM files…</source>
        <translation>图片与 ROM 文件…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>%1 - swordsim</source>
        <translation>%1 - swordsim</translation>
    </message>
</context>
<context>
    <name>swordsim::MemoryDialog</name>
    <message>
        <source>Contents of the ROMs</source>
        <translation>ROM 的内容</translation>
    </message>
    <message>
        <source>The project does not say which file fills these ROMs. Click the right one for each.</source>
        <translation>工程没有说明这些 ROM 由哪个文件填充。请为每个 ROM 单击正确的文件。</translation>
    </message>
    <message>
        <source>%1, %2 bits wide</source>
        <translation>%1，位宽 %2</translation>
    </message>
    <message>
        <source>%1 has no file yet.</source>
        <translation>%1 还没有选定文件。</translation>
    </message>
</context>
<context>
    <name>swordsim::MemoryPicture</name>
    <message>
        <source>%1: %2 words of %3 bits</source>
        <translation>%1：%2 个字，每字 %3 位</translation>
    </message>
    <message>
        <source>Words in a row</source>
        <translation>每行字数</translation>
    </message>
    <message>
        <source>Pixel format</source>
        <translation>像素格式</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>RGB 4:4:4</source>
        <translation>RGB 4:4:4</translation>
    </message>
    <message>
        <source>RGB 4:4:4 and opacity</source>
        <translation>RGB 4:4:4 加不透明位</translation>
    </message>
    <message>
        <source>A pixel for each bit</source>
        <translation>每位一个像素</translation>
    </message>
</context>
<context>
    <name>swordsim::Menus</name>
    <message>
        <source>Trigger on %1</source>
        <translation>以 %1 触发</translation>
    </message>
    <message>
        <source>When it becomes:</source>
        <translation>当它变为：</translation>
    </message>
    <message>
        <source>Trigger on a rising edge</source>
        <translation>上升沿触发</translation>
    </message>
    <message>
        <source>Trigger on a falling edge</source>
        <translation>下降沿触发</translation>
    </message>
    <message>
        <source>Trigger on a value…</source>
        <translation>按数值触发…</translation>
    </message>
    <message>
        <source>Trigger on any change</source>
        <translation>任意变化触发</translation>
    </message>
    <message>
        <source>As declared</source>
        <translation>按声明</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Unsigned</source>
        <translation>无符号</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>有符号</translation>
    </message>
    <message>
        <source>Hexadecimal</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Analog</source>
        <translation>模拟曲线</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>引脚</translation>
    </message>
    <message>
        <source>Signal or expression…</source>
        <translation>信号或表达式…</translation>
    </message>
    <message>
        <source>Add to the analyzer</source>
        <translation>添加到分析仪</translation>
    </message>
    <message>
        <source>A signal's path, a pin after @, or an expression:</source>
        <translation>信号路径、@ 加引脚名，或表达式：</translation>
    </message>
    <message>
        <source>Decoder: %1</source>
        <translation>解码器：%1</translation>
    </message>
    <message>
        <source>Decoder: %1 (not used by this design)</source>
        <translation>解码器：%1（此设计未使用）</translation>
    </message>
    <message>
        <source>Go to the source</source>
        <translation>转到源代码</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>No trigger</source>
        <translation>不触发</translation>
    </message>
    <message>
        <source>Auto: roll when there is no trigger</source>
        <translation>自动：没有触发时滚动显示</translation>
    </message>
    <message>
        <source>Normal: keep the last sweep until the next</source>
        <translation>正常：保持上一次扫描，直到下一次</translation>
    </message>
    <message>
        <source>Single: hold the next sweep</source>
        <translation>单次：定住下一次扫描</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>single</source>
        <translation>单次</translation>
    </message>
</context>
<context>
    <name>swordsim::MonitorPane</name>
    <message>
        <source>Show the whole raster</source>
        <translation>显示完整光栅</translation>
    </message>
    <message>
        <source>Outline all objects</source>
        <translation>框出所有对象</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>显示器</translation>
    </message>
    <message>
        <source>x %1, y %2, colour %3
Click to go to its clock</source>
        <translation>x %1，y %2，颜色 %3
单击跳到绘制它的时钟</translation>
    </message>
</context>
<context>
    <name>swordsim::MonitorScreen</name>
    <message>
        <source>front porch</source>
        <translation>前肩</translation>
    </message>
    <message>
        <source>sync</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>back porch</source>
        <translation>后肩</translation>
    </message>
    <message>
        <source>H %1: %2 pixels</source>
        <translation>行%1：%2 像素</translation>
    </message>
    <message>
        <source>V %1: %2 lines</source>
        <translation>场%1：%2 行</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>超出范围</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>无信号</translation>
    </message>
    <message>
        <source>%1 kHz</source>
        <translation>%1 kHz</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Waiting for pulses on HS and VS</source>
        <translation>正在等待 HS 和 VS 脉冲</translation>
    </message>
</context>
<context>
    <name>swordsim::NewDesignDialog</name>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>The new folder needs a name.</source>
        <translation>新文件夹需要一个名称。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
</context>
<context>
    <name>swordsim::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Going to that moment…</source>
        <translation>正在前往那一刻…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
</context>
<context>
    <name>swordsim::PhonePad</name>
    <message>
        <source>Phone pad</source>
        <translation>手机方向键</translation>
    </message>
    <message>
        <source>Pad up</source>
        <translation>方向键盘：上</translation>
    </message>
    <message>
        <source>Pad right</source>
        <translation>方向键盘：右</translation>
    </message>
    <message>
        <source>Pad down</source>
        <translation>方向键盘：下</translation>
    </message>
    <message>
        <source>Pad left</source>
        <translation>方向键盘：左</translation>
    </message>
    <message>
        <source>Sends %1</source>
        <translation>发送 %1</translation>
    </message>
</context>
<context>
    <name>swordsim::PlotMouse</name>
    <message>
        <source>Go to this moment</source>
        <translation>跳到这一刻</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1
Drag to reorder, or right-click for more</source>
        <translation>%1
拖动可调整顺序，右击有更多操作</translation>
    </message>
    <message>
        <source>Frequency, and the share of the time that it is high</source>
        <translation>频率，以及高电平所占的时间比例</translation>
    </message>
    <message>
        <source>Not replayed yet. Pause or zoom in to see it</source>
        <translation>尚未回放。暂停或放大即可看到</translation>
    </message>
    <message>
        <source>Too fast for this scale: zoom in</source>
        <translation>在此比例下变化太快：请放大</translation>
    </message>
</context>
<context>
    <name>swordsim::Presentation</name>
    <message>
        <source>Presentation mode</source>
        <translation>演示模式</translation>
    </message>
    <message>
        <source>Light theme, high contrast</source>
        <translation>浅色高对比度主题</translation>
    </message>
    <message>
        <source>Monitor in its own window</source>
        <translation>显示器独立成窗口</translation>
    </message>
    <message>
        <source>Show pressed keys</source>
        <translation>显示按下的键</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Monitor - swordsim</source>
        <translation>显示器 - swordsim</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>swordsim::ProblemsPane</name>
    <message>
        <source>List of problems</source>
        <translation>问题列表</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在构建…</translation>
    </message>
    <message>
        <source>No errors and no warnings.</source>
        <translation>没有错误，也没有警告。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Repairs, made on a copy: %1</source>
        <translation>在副本上所做的修复：%1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Hints: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…还有 %1 条</translation>
    </message>
</context>
<context>
    <name>swordsim::Project</name>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>文件或文件夹 %1 不存在。</translation>
    </message>
</context>
<context>
    <name>swordsim::ProjectMenus</name>
    <message>
        <source>New design…</source>
        <translation>新建设计…</translation>
    </message>
    <message>
        <source>New design</source>
        <translation>新建设计</translation>
    </message>
    <message>
        <source>Make my own copy…</source>
        <translation>创建我的副本…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>打开工程…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Top module</source>
        <translation>顶层模块</translation>
    </message>
    <message>
        <source>Pins…</source>
        <translation>引脚…</translation>
    </message>
    <message>
        <source>Save these choices in design.toml</source>
        <translation>把这些选择保存到 design.toml</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>打开工程</translation>
    </message>
    <message>
        <source>Vivado, ISE and swordsim projects (*.xpr *.xise design.toml)</source>
        <translation>Vivado、ISE 和 swordsim 工程 (*.xpr *.xise design.toml)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Make my own copy</source>
        <translation>创建我的副本</translation>
    </message>
</context>
<context>
    <name>swordsim::ReportPane</name>
    <message>
        <source>What was found</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 at %2 MHz</source>
        <translation>%1，%2 MHz</translation>
    </message>
    <message>
        <source>%1: %2 (a stand-in for a closed block)</source>
        <translation>%1：%2（闭源模块的替代品）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>工程</translation>
    </message>
    <message>
        <source>Missing or wrong</source>
        <translation>缺失或有误</translation>
    </message>
    <message>
        <source>Top module</source>
        <translation>顶层模块</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>开发板</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Cores modelled</source>
        <translation>已建模的 IP 核</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Ports on no pin</source>
        <translation>未接引脚的端口</translation>
    </message>
    <message>
        <source>Ports on pins</source>
        <translation>已接引脚的端口</translation>
    </message>
</context>
<context>
    <name>swordsim::SerialPane</name>
    <message>
        <source>Serial traffic</source>
        <translation>串口数据</translation>
    </message>
    <message>
        <source>Bytes to send</source>
        <translation>要发送的字节</translation>
    </message>
    <message>
        <source>Send…</source>
        <translation>发送…</translation>
    </message>
    <message>
        <source>Enter sends. Esc gives the keys back to the game.</source>
        <translation>按回车发送。按 Esc 把按键交还给游戏。</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>%1 baud, 8N1
→ to the design
← from it</source>
        <translation>%1 波特，8N1
→ 发往设计
← 来自设计</translation>
    </message>
    <message>
        <source>Write each byte as two hex digits, such as 04 F4.</source>
        <translation>每个字节请写成两位十六进制数，例如 04 F4。</translation>
    </message>
</context>
<context>
    <name>swordsim::SignalTree</name>
    <message>
        <source>Hierarchy</source>
        <translation>层次结构</translation>
    </message>
    <message>
        <source>Watch list</source>
        <translation>监视列表</translation>
    </message>
    <message>
        <source>Go to the source</source>
        <translation>转到源代码</translation>
    </message>
    <message>
        <source>Show in the analyzer</source>
        <translation>在分析仪中显示</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止监视</translation>
    </message>
    <message>
        <source>View as a picture</source>
        <translation>作为图片查看</translation>
    </message>
    <message>
        <source>Change the value</source>
        <translation>修改数值</translation>
    </message>
    <message>
        <source>Drag signals here to watch them, or to the analyzer</source>
        <translation>把信号拖到这里进行监视，或拖到分析仪</translation>
    </message>
</context>
<context>
    <name>swordsim::SourceTab</name>
    <message>
        <source>Another program has changed %1. Overwrite its changes with yours?</source>
        <translation>其他程序修改了 %1。要用你的改动覆盖它吗？</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
</context>
<context>
    <name>swordsim::StateDiagram</name>
    <message>
        <source>State diagram: %1</source>
        <translation>状态图：%1</translation>
    </message>
</context>
<context>
    <name>swordsim::StatusLine</name>
    <message>
        <source>No signal</source>
        <translation>无信号</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>超出范围</translation>
    </message>
    <message>
        <source>%1, %2 Hz</source>
        <translation>%1，%2 Hz</translation>
    </message>
    <message>
        <source>Paused, in the past</source>
        <translation>已暂停，位于过去</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%L1 clocks a second</source>
        <translation>每秒 %L1 个时钟</translation>
    </message>
    <message>
        <source>%L1× slower than real time</source>
        <translation>比实时慢 %L1 倍</translation>
    </message>
    <message>
        <source>%1× real time</source>
        <translation>%1× 实时</translation>
    </message>
    <message>
        <source>%1, replaying</source>
        <translation>%1，回放中</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1 pictures a second</source>
        <translation>每秒 %1 幅画面</translation>
    </message>
    <message>
        <source>Frame %L1</source>
        <translation>第 %L1 帧</translation>
    </message>
    <message>
        <source>, line %1, pixel %2</source>
        <translation>，第 %1 行，第 %2 像素</translation>
    </message>
    <message>
        <source>, clock %L1</source>
        <translation>，第 %L1 个时钟</translation>
    </message>
</context>
<context>
    <name>swordsim::Steering</name>
    <message>
        <source>Esc gives the keys to the design</source>
        <translation>按 Esc 把按键交还给设计</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>下一个窗格</translation>
    </message>
    <message>
        <source>Previous pane</source>
        <translation>上一个窗格</translation>
    </message>
    <message>
        <source>Close pane</source>
        <translation>关闭窗格</translation>
    </message>
</context>
<context>
    <name>swordsim::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Drag to go back in time. Inputs are marked above, changes of state below.</source>
        <translation>拖动即可回到过去。上方标出输入，下方标出状态变化。</translation>
    </message>
</context>
<context>
    <name>swordsim::TransportBar</name>
    <message>
        <source>Back one frame</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Back one line</source>
        <translation>后退一行</translation>
    </message>
    <message>
        <source>line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Back one clock</source>
        <translation>后退一个时钟</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <translation>运行或暂停</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Forward one clock</source>
        <translation>前进一个时钟</translation>
    </message>
    <message>
        <source>Forward one line</source>
        <translation>前进一行</translation>
    </message>
    <message>
        <source>Forward one frame</source>
        <translation>前进一帧</translation>
    </message>
    <message>
        <source>Switch the board off and on</source>
        <translation>给开发板重新上电</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>不限速</translation>
    </message>
    <message>
        <source>2×</source>
        <translation>2×</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>1/%1×</source>
        <translation>1/%1×</translation>
    </message>
    <message>
        <source>%1 clocks/s</source>
        <translation>%1 时钟/秒</translation>
    </message>
</context>
<context>
    <name>swordsim::TruthTable</name>
    <message>
        <source>Truth table</source>
        <translation>真值表</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>swordsim::UsualMenus</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Go to the next control. Space, Enter and the arrows then work it</source>
        <translation>转到下一个控件，之后可用空格、回车和方向键操作它</translation>
    </message>
    <message>
        <source>Give all keys back to the design</source>
        <translation>把所有按键交还给设计</translation>
    </message>
    <message>
        <source>Timeline: a frame, a second, the start, the end</source>
        <translation>时间轴：一帧、一秒、起点、终点</translation>
    </message>
    <message>
        <source>Waveforms: pan, zoom, follow the present</source>
        <translation>波形：平移、缩放、跟随当前时刻</translation>
    </message>
    <message>
        <source>Waveforms: choose a channel, open its menu</source>
        <translation>波形：选择通道、打开其菜单</translation>
    </message>
    <message>
        <source>Waveforms: move cursor A, cursor B</source>
        <translation>波形：移动光标 A、光标 B</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>About swordsim</source>
        <translation>关于 swordsim</translation>
    </message>
    <message>
        <source>Runs Verilog designs on a drawn FPGA teaching board, with Verilator.</source>
        <translation>借助 Verilator，在绘制出的 FPGA 教学板上运行 Verilog 设计。</translation>
    </message>
    <message>
        <source>Free software under the GNU GPL, version 3 or later.</source>
        <translation>自由软件，遵循 GNU GPL 第 3 版或更新版本。</translation>
    </message>
    <message>
        <source>About Qt</source>
        <translation>关于 Qt</translation>
    </message>
</context>
<context>
    <name>swordsim::ValueTile</name>
    <message>
        <source>
Double-click to change it.</source>
        <translation>
双击可修改。</translation>
    </message>
</context>
<context>
    <name>swordsim::VolumeControl</name>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>No sound device was found.</source>
        <translation>未找到声音设备。</translation>
    </message>
    <message>
        <source>Mute (Ctrl+M)</source>
        <translation>静音 (Ctrl+M)</translation>
    </message>
</context>
<context>
    <name>swordsim::WavePlot</name>
    <message>
        <source>Waveforms</source>
        <translation>波形</translation>
    </message>
</context>
<context>
    <name>swordsim::WaveText</name>
    <message>
        <source>max %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>min %1</source>
        <translation>最小 %1</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
</context>
<context>
    <name>swordsim::WorkStrip</name>
    <message>
        <source>Analyzer message</source>
        <translation>分析仪消息</translation>
    </message>
    <message>
        <source>Replay progress</source>
        <translation>回放进度</translation>
    </message>
    <message>
        <source>Replaying the past…</source>
        <translation>正在回放过去…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>swordsim::Workbench</name>
    <message>
        <source>%1 has no place in the design's files.</source>
        <translation>设计的文件中找不到 %1 的位置。</translation>
    </message>
</context>
<context>
    <name>Designs</name>
    <message>
        <source>Board Test</source>
        <translation>开发板测试</translation>
    </message>
    <message>
        <source>Try every switch, key, lamp and port of the board.</source>
        <translation>试用板上的每个开关、按键、灯和接口。</translation>
    </message>
    <message>
        <source>- **Switches** light the LEDs above them, and show in hexadecimal on the left four digits. The sub-board's LEDs repeat SW7 to SW0.
- **The 20 keys** play a scale on the buzzer. The sub-board's digits show the last key's row and column, then the number of presses.
- **Type** on your keyboard: the last PS/2 byte shows on the next two digits.
- **Send a byte** at 9600 baud: it shows on the right two digits and is sent back.
- **Hold RSTN** to light every lamp and clear the bytes and the count.

The picture should have a white line on all four edges, and 16 steps in each ramp.
</source>
        <translation>- **开关**点亮各自上方的 LED，并以十六进制显示在左边四位数码管上。子板的 LED 重复显示 SW7 到 SW0。
- **20 个按键**在蜂鸣器上奏出音阶。子板数码管先显示最后一个键的行和列，再显示按键次数。
- 在键盘上**打字**：最后一个 PS/2 字节显示在接下来的两位上。
- 以 9600 波特**发送一个字节**：它显示在右边两位上，并被原样发回。
- **按住 RSTN** 会点亮所有灯，并清除字节和计数。

画面四边应各有一条白线，每条渐变应有 16 级。
</translation>
    </message>
    <message>
        <source>lamp test</source>
        <translation>试灯</translation>
    </message>
    <message>
        <source>switches, PS/2, UART</source>
        <translation>开关、PS/2、UART</translation>
    </message>
    <message>
        <source>key, presses</source>
        <translation>按键、次数</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>SW7 to SW0</source>
        <translation>SW7 到 SW0</translation>
    </message>
    <message>
        <source>bit 0</source>
        <translation>位 0</translation>
    </message>
    <message>
        <source>bit 1</source>
        <translation>位 1</translation>
    </message>
    <message>
        <source>bit 2</source>
        <translation>位 2</translation>
    </message>
    <message>
        <source>bit 3</source>
        <translation>位 3</translation>
    </message>
    <message>
        <source>bit 4</source>
        <translation>位 4</translation>
    </message>
    <message>
        <source>bit 5</source>
        <translation>位 5</translation>
    </message>
    <message>
        <source>bit 6</source>
        <translation>位 6</translation>
    </message>
    <message>
        <source>bit 7</source>
        <translation>位 7</translation>
    </message>
    <message>
        <source>bit 8</source>
        <translation>位 8</translation>
    </message>
    <message>
        <source>bit 9</source>
        <translation>位 9</translation>
    </message>
    <message>
        <source>bit 10</source>
        <translation>位 10</translation>
    </message>
    <message>
        <source>bit 11</source>
        <translation>位 11</translation>
    </message>
    <message>
        <source>bit 12</source>
        <translation>位 12</translation>
    </message>
    <message>
        <source>bit 13</source>
        <translation>位 13</translation>
    </message>
    <message>
        <source>bit 14</source>
        <translation>位 14</translation>
    </message>
    <message>
        <source>bit 15</source>
        <translation>位 15</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Keys held</source>
        <translation>按住的键</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>按键次数</translation>
    </message>
    <message>
        <source>PS/2 byte</source>
        <translation>PS/2 字节</translation>
    </message>
    <message>
        <source>UART byte</source>
        <translation>UART 字节</translation>
    </message>
    <message>
        <source>Dino Dash</source>
        <translation>恐龙快跑</translation>
    </message>
    <message>
        <source>Jump the cacti and duck the flyers, on a PS/2 keyboard.</source>
        <translation>用 PS/2 键盘跳过仙人掌、躲开飞行物。</translation>
    </message>
    <message>
        <source>**Press any key** to start, and again after a crash.

- **Space**, **Up**, **W** or **I** jumps.
- **Down**, **S** or **K** ducks.

Jump the cacti and the low flyer, duck the middle one, and run under the high one. The run gets faster, and night falls every 700 points.

**SW0** is a cheat: nothing can hit you. **RSTN** also clears the best score.
</source>
        <translation>**按任意键**开始；撞上之后再按一次可重来。

- **空格**、**上**、**W** 或 **I** 跳跃。
- **下**、**S** 或 **K** 蹲下。

跳过仙人掌和低处的飞行物，蹲下躲开中间的，从高处的下面跑过。速度会越来越快，每 700 分入夜一次。

**SW0** 是作弊开关：什么都撞不到你。**RSTN** 还会清除最高分。
</translation>
    </message>
    <message>
        <source>cheat</source>
        <translation>作弊</translation>
    </message>
    <message>
        <source>reset</source>
        <translation>复位</translation>
    </message>
    <message>
        <source>best, score</source>
        <translation>最高分、得分</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>debug</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>no sign</source>
        <translation>无符号</translation>
    </message>
    <message>
        <source>On a jump the runner drifts down the screen, comes back in at the top and ends in the wrong place.</source>
        <translation>起跳后角色向屏幕下方漂移，从顶部绕回，最后停在错误的位置。</translation>
    </message>
    <message>
        <source>The 5-bit speed is added to the 9-bit y without sign extension, so -15 counts as +17.</source>
        <translation>5 位的速度没有做符号扩展就加到 9 位的 y 上，于是 -15 被当成了 +17。</translation>
    </message>
    <message>
        <source>Repeat the speed's sign bit in the four bits above it before adding.</source>
        <translation>相加之前，把速度的符号位复制到上面四位。</translation>
    </message>
    <message>
        <source>ROM late</source>
        <translation>ROM 延迟</translation>
    </message>
    <message>
        <source>Every sprite shifts one pixel to the right and loses its right edge.</source>
        <translation>每个精灵都向右偏移一个像素，并丢掉右边缘。</translation>
    </message>
    <message>
        <source>A ROM answers one clock after its address, but the address is that of the pixel being drawn.</source>
        <translation>ROM 在收到地址一个时钟后才给出数据，而给它的却是当前像素的地址。</translation>
    </message>
    <message>
        <source>Give the ROM the address of the next pixel, one clock early.</source>
        <translation>提前一个时钟，把下一个像素的地址送给 ROM。</translation>
    </message>
    <message>
        <source>half clock</source>
        <translation>半速时钟</translation>
    </message>
    <message>
        <source>The monitor reports out of range, at 15.6 kHz and 29.8 Hz.</source>
        <translation>显示器报告超出范围：15.6 kHz、29.8 Hz。</translation>
    </message>
    <message>
        <source>The pixel clock is divided once too often, so the picture is scanned at 12.5 MHz.</source>
        <translation>像素时钟多分频了一次，画面以 12.5 MHz 扫描。</translation>
    </message>
    <message>
        <source>Divide the board's 100 MHz by four, not by eight.</source>
        <translation>把板上的 100 MHz 四分频，而不是八分频。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Runner y</source>
        <translation>角色 y</translation>
    </message>
    <message>
        <source>Runner speed</source>
        <translation>角色速度</translation>
    </message>
    <message>
        <source>Ducking</source>
        <translation>蹲下</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Step, µs</source>
        <translation>步长，µs</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜晚</translation>
    </message>
    <message>
        <source>Sky grey</source>
        <translation>天空灰度</translation>
    </message>
    <message>
        <source>Held key's code</source>
        <translation>按住键的键码</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>障碍物</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>云</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>any key</source>
        <translation>任意键</translation>
    </message>
    <message>
        <source>pixels touch</source>
        <translation>像素相碰</translation>
    </message>
    <message>
        <source>a new key</source>
        <translation>新按一个键</translation>
    </message>
    <message>
        <source>1 µs</source>
        <translation>1 µs</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>37 ms</source>
        <translation>37 ms</translation>
    </message>
    <message>
        <source>100 points</source>
        <translation>100 分</translation>
    </message>
    <message>
        <source>79 ms</source>
        <translation>79 ms</translation>
    </message>
    <message>
        <source>223 ms</source>
        <translation>223 ms</translation>
    </message>
    <message>
        <source>crash</source>
        <translation>撞上</translation>
    </message>
    <message>
        <source>39 ms</source>
        <translation>39 ms</translation>
    </message>
    <message>
        <source>31 ms</source>
        <translation>31 ms</translation>
    </message>
    <message>
        <source>78 ms</source>
        <translation>78 ms</translation>
    </message>
    <message>
        <source>**Press any key** to start, and again after a crash.

- **Space**, **Up**, **W** or **I** jumps.
- **Down**, **S** or **K** ducks.

Jump the cacti and the low flyer, duck the middle one, and run under the high one. The run gets faster, and night falls every 700 points.

While you hold **BTN0**, nothing can hit you. **BTN3** resets, and also clears the best score.
</source>
        <translation>**按任意键**开始；撞上之后再按一次可重来。

- **空格**、**上**、**W** 或 **I** 跳跃。
- **下**、**S** 或 **K** 蹲下。

跳过仙人掌和低处的飞行物，蹲下躲开中间的，从高处的下面跑过。速度会越来越快，每 700 分入夜一次。

按住 **BTN0** 时什么都撞不到你。**BTN3** 复位，并清除最高分。
</translation>
    </message>
    <message>
        <source>Gravity Runner</source>
        <translation>重力跑酷</translation>
    </message>
    <message>
        <source>Flip gravity to dodge the blocks.</source>
        <translation>翻转重力，躲开方块。</translation>
    </message>
    <message>
        <source>Dodge the blocks. Each one that you leave behind scores a point, and each touch costs one of five hearts.

- **Start:** raise SW1, or press **Enter**.
- **Flip gravity:** SW0, or **Space**. A flip brakes before it turns you back, so flip early.
- **Pause:** **P**. With the switches, raise SW2 first and then lower SW1: both down resets the game.
- **Back to the title:** lower SW1 and SW2, or press **Enter**.
</source>
        <translation>躲开方块。每越过一个得一分，每碰一次失去五颗心中的一颗。

- **开始：** 拨上 SW1，或按 **回车**。
- **翻转重力：** SW0 或 **空格**。翻转后先减速再反向，所以要提前翻转。
- **暂停：** **P**。用开关时，先拨上 SW2 再拨下 SW1：两个都拨下会复位游戏。
- **回到标题：** 拨下 SW1 和 SW2，或按 **回车**。
</translation>
    </message>
    <message>
        <source>gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>score bits</source>
        <translation>得分低位</translation>
    </message>
    <message>
        <source>tear</source>
        <translation>撕裂</translation>
    </message>
    <message>
        <source>Obstacles tear along a line that wanders up the screen.</source>
        <translation>障碍物沿一条向上游走的线撕裂。</translation>
    </message>
    <message>
        <source>The picture reads the live state, and the game's 60 Hz tick lands in the middle of the 59.52 Hz scan.</source>
        <translation>画面直接读取实时状态，而游戏 60 Hz 的节拍会落在 59.52 Hz 扫描的中途。</translation>
    </message>
    <message>
        <source>Copy the state during vertical sync, and draw from the copy.</source>
        <translation>在场同步期间复制状态，再根据副本绘制。</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Textures slide through the obstacles.</source>
        <translation>纹理在障碍物里滑动。</translation>
    </message>
    <message>
        <source>The texture's address comes from the position on the screen, which does not move with the obstacle.</source>
        <translation>纹理地址取自屏幕位置，而屏幕位置不随障碍物移动。</translation>
    </message>
    <message>
        <source>Subtract the obstacle's own corner from the position first.</source>
        <translation>先从位置中减去障碍物自身左上角的坐标。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Player y</source>
        <translation>玩家 y</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Safe ticks</source>
        <translation>无敌节拍</translation>
    </message>
    <message>
        <source>Pitch, Hz</source>
        <translation>音高，Hz</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>拖尾</translation>
    </message>
    <message>
        <source>11 or no hearts</source>
        <translation>11 或生命耗尽</translation>
    </message>
    <message>
        <source>01, alive</source>
        <translation>01，存活</translation>
    </message>
    <message>
        <source>10, alive</source>
        <translation>10，存活</translation>
    </message>
    <message>
        <source>Logic Lab</source>
        <translation>逻辑实验室</translation>
    </message>
    <message>
        <source>Gates, adders, a decoder, a flip-flop and counters.</source>
        <translation>门电路、加法器、译码器、触发器和计数器。</translation>
    </message>
    <message>
        <source>- **Gates.** SW2 is A and SW1 is B. The LEDs D1 to D4 show AND, OR, XOR and NAND.
- **Adders.** D5 and D6 are the carry and the sum of A, B and C (SW0). The monitor adds SW15 to SW12 and SW11 to SW8.
- **Decoder.** SW7 to SW4 show on the sub-board's right digit.
- **Flip-flop.** Key X0Y0, or **Space**, is the clock. It stores SW3, and D8 shows the stored bit.
- **Counters.** The left digit counts the key's edges, the right digit its debounced presses. **RSTN** clears them.
</source>
        <translation>- **门电路。** SW2 是 A，SW1 是 B。LED D1 到 D4 依次显示与、或、异或、与非。
- **加法器。** D5 和 D6 是 A、B、C（SW0）相加的进位与和。显示器把 SW15 至 SW12 与 SW11 至 SW8 相加。
- **译码器。** SW7 至 SW4 显示在子板最右边的数码管上。
- **触发器。** 按键 X0Y0 或 **空格** 是时钟。它存入 SW3，D8 显示所存的位。
- **计数器。** 左边的数码管统计按键的边沿，右边的统计消抖后的按键次数。**RSTN** 将它们清零。
</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>raw, debounced</source>
        <translation>原始、消抖后</translation>
    </message>
    <message>
        <source>decoder</source>
        <translation>译码器</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Raw count</source>
        <translation>原始计数</translation>
    </message>
    <message>
        <source>Debounced count</source>
        <translation>消抖后计数</translation>
    </message>
    <message>
        <source>Bluetooth Snake</source>
        <translation>蓝牙贪吃蛇</translation>
    </message>
    <message>
        <source>Steer from a phone, over a serial line.</source>
        <translation>用手机通过串口控制方向。</translation>
    </message>
    <message>
        <source>The screen is black until you begin.

1. Raise **SW0** (or press **Enter**) to see the snake.
2. Press the **right arrow** key to play.
3. Steer with the phone pad or **W A S D**. The arrow keys do not steer.

- Food adds a cube, up to 20. Leaving the screen or biting yourself freezes the game. Raise and lower **SW2** (press **R** twice) for another.
- For the difficulty, press the **down arrow** on the black screen, choose with **left** and **right**, and leave with **up**. To get the black screen back, lower SW0 and press RSTN.
- The LEDs show, from the left: MENU, READY, PLAY, dead; up, down, left, right; the last byte received.
</source>
        <translation>开始之前屏幕是黑的。

1. 拨上 **SW0**（或按 **回车**）显示蛇。
2. 按 **右方向键** 开始。
3. 用手机方向键或 **W A S D** 控制方向。键盘方向键不能转向。

- 每吃一个食物增加一节，最多 20 节。出界或咬到自己，游戏就会定住。拨上再拨下 **SW2**（按两次 **R**）再来一局。
- 要选难度，在黑屏时按 **下方向键**，用 **左**、**右** 选择，按 **上** 离开。要回到黑屏，拨下 SW0 并按 RSTN。
- LED 从左起依次表示：MENU、READY、PLAY、死亡；上、下、左、右；最后收到的字节。
</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>again</source>
        <translation>再来</translation>
    </message>
    <message>
        <source>status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>grow twice</source>
        <translation>长两节</translation>
    </message>
    <message>
        <source>The snake grows by two cubes with each food.</source>
        <translation>每吃一个食物，蛇就长两节。</translation>
    </message>
    <message>
        <source>The food is still under the head on the clock after the eaten flag rises, so the flag lasts two clocks and the length counts both.</source>
        <translation>“吃到”标志置位后的下一个时钟，食物仍在蛇头下面，于是标志持续两个时钟，长度加了两次。</translation>
    </message>
    <message>
        <source>Let the flag clear itself, so that it is a pulse of one clock.</source>
        <translation>让标志自行清零，使它只是一个时钟宽的脉冲。</translation>
    </message>
    <message>
        <source>food drift</source>
        <translation>食物漂移</translation>
    </message>
    <message>
        <source>Food lands only above the snake, and ends up in the top left corner.</source>
        <translation>食物只落在蛇的上方，最后停在左上角。</translation>
    </message>
    <message>
        <source>The food counter is zeroed when it meets the body, so it never gets past the first cube in reading order.</source>
        <translation>食物计数器一遇到蛇身就清零，因此永远越不过按阅读顺序的第一节。</translation>
    </message>
    <message>
        <source>Let the counter run on, and wait for a free cell.</source>
        <translation>让计数器继续计数，等到空闲的格子。</translation>
    </message>
    <message>
        <source>ghosts</source>
        <translation>重影</translation>
    </message>
    <message>
        <source>Ghost cubes appear at every bend.</source>
        <translation>每个拐弯处都出现多余的方块。</translation>
    </message>
    <message>
        <source>Row hits and column hits are gathered apart and then combined, so one cube's row and another's column light a cell.</source>
        <translation>行命中和列命中先分别汇总再合并，于是一节的行和另一节的列也会点亮一个格子。</translation>
    </message>
    <message>
        <source>Compare row and column for each cube first, and gather the results afterwards.</source>
        <translation>先对每一节同时比较行和列，再汇总结果。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Last byte</source>
        <translation>最后的字节</translation>
    </message>
    <message>
        <source>Food x</source>
        <translation>食物 x</translation>
    </message>
    <message>
        <source>Food y</source>
        <translation>食物 y</translation>
    </message>
    <message>
        <source>Cubes</source>
        <translation>蛇身</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Classic Snake</source>
        <translation>经典贪吃蛇</translation>
    </message>
    <message>
        <source>Eat the apples, in eight colours.</source>
        <translation>在八色世界里吃苹果。</translation>
    </message>
    <message>
        <source>Press an **arrow key** to start. The snake sets off to the right.

- Steer with the **arrow keys**, or with the board's keys X3Y1, X4Y0, X4Y1 and X4Y2.
- An apple scores a point and adds a cube, up to 16. The score is on the sub-board's digits.
- The wall or your own body ends the game. It starts afresh after 4 seconds.
</source>
        <translation>按 **方向键** 开始。蛇向右出发。

- 用 **方向键**，或板上的按键 X3Y1、X4Y0、X4Y1 和 X4Y2 控制方向。
- 每个苹果得一分并增加一节，最多 16 节。得分显示在子板数码管上。
- 撞墙或撞到自己则游戏结束，4 秒后重新开始。
</translation>
    </message>
    <message>
        <source>arrow key</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>wall or body</source>
        <translation>墙或蛇身</translation>
    </message>
    <message>
        <source>4 s</source>
        <translation>4 s</translation>
    </message>
    <message>
        <source>next clock</source>
        <translation>下一个时钟</translation>
    </message>
    <message>
        <source>Press an **arrow key** to start. The snake sets off to the right.

- The **arrow keys** flip the four DIP switches. Each flip steers, whichever way it goes.
- An apple scores a point and adds a cube, up to 16.
- The wall or your own body ends the game. It starts afresh after 4 seconds.
</source>
        <translation>按 **方向键** 开始。蛇向右出发。

- **方向键** 拨动四个拨码开关。无论往哪边拨，每拨一次都会转向。
- 每个苹果得一分并增加一节，最多 16 节。
- 撞墙或撞到自己则游戏结束，4 秒后重新开始。
</translation>
    </message>
    <message>
        <source>Snake Levels</source>
        <translation>闯关贪吃蛇</translation>
    </message>
    <message>
        <source>Reach 100 points at one of three speeds.</source>
        <translation>在三种速度之一下拿到 100 分。</translation>
    </message>
    <message>
        <source>Raise a level switch, wait for the 6 seconds of the welcome screen, then press an **arrow key**.

| Switch | Key | Step | Apple |
|---|---|---|---|
| SW0 | **1** | 0.5 s | 1 point |
| SW1 | **2** | 0.25 s | 2 points |
| SW2 | **3** | 0.125 s | 4 points |

- The highest raised switch wins. The level is fixed once the snake moves.
- Steer with the **arrow keys**, or with the board's keys X3Y1, X4Y0, X4Y1 and X4Y2.
- 100 points win. The wall or your own body loses. After 4 seconds, any key of the board leads back to the welcome screen.
</source>
        <translation>拨上一个难度开关，等欢迎画面的 6 秒过去，再按 **方向键**。

| 开关 | 按键 | 每步 | 苹果 |
|---|---|---|---|
| SW0 | **1** | 0.5 s | 1 分 |
| SW1 | **2** | 0.25 s | 2 分 |
| SW2 | **3** | 0.125 s | 4 分 |

- 以拨上的最高位开关为准。蛇一开始移动，难度就固定了。
- 用 **方向键**，或板上的按键 X3Y1、X4Y0、X4Y1 和 X4Y2 控制方向。
- 拿到 100 分获胜，撞墙或撞到自己则失败。4 秒后按板上任意键回到欢迎画面。
</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>电平</translation>
    </message>
    <message>
        <source>6 s, a switch up</source>
        <translation>6 s，有开关拨上</translation>
    </message>
    <message>
        <source>crash or 100</source>
        <translation>撞上或 100 分</translation>
    </message>
    <message>
        <source>4 s, any key</source>
        <translation>4 s，任意键</translation>
    </message>
    <message>
        <source>Blinking LED</source>
        <translation>闪烁的 LED</translation>
    </message>
    <message>
        <source>A counter slows the clock down until you can see it.</source>
        <translation>用计数器把时钟分频到肉眼可见。</translation>
    </message>
    <message>
        <source>The LED blinks five times in each second of simulated time. The status bar says how fast that time runs.

Try this: change `BLINK_HZ`, or let a second LED blink half as fast.
</source>
        <translation>LED 在每秒仿真时间里闪五次。状态栏显示仿真时间走得有多快。

试一试：修改 `BLINK_HZ`，或让第二个 LED 以一半的速度闪烁。
</translation>
    </message>
    <message>
        <source>blink</source>
        <translation>闪烁</translation>
    </message>
    <message>
        <source>Colour bars</source>
        <translation>彩条</translation>
    </message>
    <message>
        <source>A test picture on the VGA monitor.</source>
        <translation>VGA 显示器上的测试图。</translation>
    </message>
    <message>
        <source>The monitor shows eight bars over a grey scale. Raise **SW0** to invert them.

Try this: lay the bars on their side, or draw a chessboard from `x[5] ^ y[5]`.
</source>
        <translation>显示器上是八条彩条，下面是灰阶。拨上 **SW0** 可将它们反色。

试一试：把彩条横过来，或用 `x[5] ^ y[5]` 画一个棋盘。
</translation>
    </message>
    <message>
        <source>invert</source>
        <translation>反色</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>A hexadecimal counter on four scanned digits.</source>
        <translation>四位扫描数码管上的十六进制计数器。</translation>
    </message>
    <message>
        <source>The digits count in hexadecimal, 100 times in each second of simulated time. Raise **SW0** to count down. **RSTN** goes back to 0.

Try this: count in decimal.
</source>
        <translation>数码管以十六进制计数，每秒仿真时间计 100 次。拨上 **SW0** 改为倒数。**RSTN** 回到 0。

试一试：改成十进制计数。
</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>清零</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>门电路</translation>
    </message>
    <message>
        <source>Two switches, six gates and their LEDs.</source>
        <translation>两个开关、六个门和它们的 LED。</translation>
    </message>
    <message>
        <source>Click **SW1** and **SW0**. From the left, the LEDs show a AND b, a OR b, a XOR b, NAND, NOR and NOT a.

Try this: make the last LED show whether a equals b.
</source>
        <translation>单击 **SW1** 和 **SW0**。LED 从左起依次显示 a 与 b、a 或 b、a 异或 b、与非、或非和非 a。

试一试：让最后一个 LED 显示 a 是否等于 b。
</translation>
    </message>
    <message>
        <source>a</source>
        <translation>a</translation>
    </message>
    <message>
        <source>b</source>
        <translation>b</translation>
    </message>
    <message>
        <source>gates</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Moving square</source>
        <translation>移动的方块</translation>
    </message>
    <message>
        <source>A square that bounces around the screen.</source>
        <translation>在屏幕上来回反弹的方块。</translation>
    </message>
    <message>
        <source>The square moves a step after each picture, and turns at the edges. Raise **SW0** to stop it.

Try this: change `SIZE` or `STEP`, or give it a new colour at each bounce.
</source>
        <translation>方块每帧移动一步，碰到边缘就转向。拨上 **SW0** 让它停下。

试一试：修改 `SIZE` 或 `STEP`，或让它每次反弹都换一种颜色。
</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>Build</name>
    <message>
        <source>Reading the sources</source>
        <translation>正在读取源文件</translation>
    </message>
    <message>
        <source>Elaborating</source>
        <translation>正在展开设计</translation>
    </message>
    <message>
        <source>Running Verilator</source>
        <translation>正在运行 Verilator</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>正在编译</translation>
    </message>
</context>
</TS>

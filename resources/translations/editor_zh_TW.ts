<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
  <context>
    <name>Open4WD</name>
    <message>
      <source>"{first}" and "{second}" disagree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>"{key}" is not an object</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>"{key}" is not text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;About Open4WD Editor</source>
      <translation>關於 Open4WD 編輯器(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>編輯(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>檔案(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>說明(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>語言 / Language(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>結束(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Redo {step}</source>
      <translation>重做(&amp;R) {step}</translation>
    </message>
    <message>
      <source>&amp;Shortcuts</source>
      <translation>快速鍵(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>佈景主題(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Undo {step}</source>
      <translation>復原(&amp;U) {step}</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>檢視(&amp;V)</translation>
    </message>
    <message>
      <source>&amp;Workspace</source>
      <translation>工作區(&amp;W)</translation>
    </message>
    <message>
      <source>3D view</source>
      <translation>3D 視圖</translation>
    </message>
    <message>
      <source>A passive weight split is set, and the car has no passive weapon.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A weapon needs a chip with a weapon skill, and this chip has none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A weapon needs a chip, even when it is passive.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ABS plastic</source>
      <translation>ABS 塑膠</translation>
    </message>
    <message>
      <source>Acid</source>
      <translation>酸液</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>動作</translation>
    </message>
    <message>
      <source>Add to the selection</source>
      <translation>加入選取範圍</translation>
    </message>
    <message>
      <source>Aero</source>
      <translation>空力</translation>
    </message>
    <message>
      <source>Aluminum</source>
      <translation>鋁</translation>
    </message>
    <message>
      <source>Asphalt</source>
      <translation>柏油</translation>
    </message>
    <message>
      <source>Assemble parts into a car</source>
      <translation>將零件組裝成車輛</translation>
    </message>
    <message>
      <source>Autosave is not working. {problem}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Baking the exposure grid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Baking the parts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Battery</source>
      <translation>電池</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>車殼</translation>
    </message>
    <message>
      <source>Builtins</source>
      <translation>內建零件</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Carbon fiber composite</source>
      <translation>碳纖維複合</translation>
    </message>
    <message>
      <source>Centre left roller</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Centre right roller</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ceramic</source>
      <translation>陶瓷</translation>
    </message>
    <message>
      <source>Changes that are not saved will be lost.</source>
      <translation>未儲存的變更將會遺失。</translation>
    </message>
    <message>
      <source>Chassis</source>
      <translation>底盤</translation>
    </message>
    <message>
      <source>Check the builtins or a folder of parts</source>
      <translation>檢查內建零件或資料夾中的零件</translation>
    </message>
    <message>
      <source>Chip</source>
      <translation>晶片</translation>
    </message>
    <message>
      <source>Choose a loadout with a chassis, a body and tires</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a part for the slot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose builtin:car-01, -02 or -03</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clear List</source>
      <translation>清除清單</translation>
    </message>
    <message>
      <source>Click</source>
      <translation>按一下</translation>
    </message>
    <message>
      <source>Collides</source>
      <translation>保留碰撞</translation>
    </message>
    <message>
      <source>Concrete</source>
      <translation>水泥</translation>
    </message>
    <message>
      <source>Control</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copper</source>
      <translation>銅</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>複製</translation>
    </message>
    <message>
      <source>Copy Figures</source>
      <translation>複製數據</translation>
    </message>
    <message>
      <source>Ctrl + click</source>
      <translation>Ctrl + 按一下</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Dirt</source>
      <translation>泥地</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>捨棄</translation>
    </message>
    <message>
      <source>Discard it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dismiss</source>
      <translation>關閉</translation>
    </message>
    <message>
      <source>Drag, or middle drag</source>
      <translation>拖曳，或以中鍵拖曳</translation>
    </message>
    <message>
      <source>Drive</source>
      <translation>試跑</translation>
    </message>
    <message>
      <source>Enclosed by outer rim, mass only</source>
      <translation>被外圈包覆，只計質量</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>錯誤</translation>
    </message>
    <message>
      <source>Export it from the game and choose the file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Findings</source>
      <translation>檢查結果</translation>
    </message>
    <message>
      <source>Follow the System</source>
      <translation>跟隨系統</translation>
    </message>
    <message>
      <source>Freezing fluid</source>
      <translation>結凍液</translation>
    </message>
    <message>
      <source>Front left roller</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Front left tire</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Front right roller</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Front right tire</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give it one key for each corner, such as "FL"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Glass fiber</source>
      <translation>玻璃纖維</translation>
    </message>
    <message>
      <source>Grass</source>
      <translation>草地</translation>
    </message>
    <message>
      <source>Gravel</source>
      <translation>碎石</translation>
    </message>
    <message>
      <source>Grazes the rim, keeps collision</source>
      <translation>擦邊，保留碰撞</translation>
    </message>
    <message>
      <source>Hard rubber</source>
      <translation>硬橡膠</translation>
    </message>
    <message>
      <source>Heavy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ice sheet</source>
      <translation>冰面</translation>
    </message>
    <message>
      <source>Keep one of the two</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keys</source>
      <translation>按鍵</translation>
    </message>
    <message>
      <source>Lava</source>
      <translation>熔岩</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>淺色</translation>
    </message>
    <message>
      <source>Magnesium alloy</source>
      <translation>鎂合金</translation>
    </message>
    <message>
      <source>Magnet floor</source>
      <translation>磁鐵地板</translation>
    </message>
    <message>
      <source>Model one part and see what it bakes to</source>
      <translation>製作單一零件並查看烘焙結果</translation>
    </message>
    <message>
      <source>Moss</source>
      <translation>青苔</translation>
    </message>
    <message>
      <source>Motor</source>
      <translation>馬達</translation>
    </message>
    <message>
      <source>Mud</source>
      <translation>泥沼</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Nothing to report.</source>
      <translation>沒有任何問題。</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>確定</translation>
    </message>
    <message>
      <source>Oil</source>
      <translation>油</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開啟</translation>
    </message>
    <message>
      <source>Open &amp;Recent</source>
      <translation>最近使用的檔案(&amp;R)</translation>
    </message>
    <message>
      <source>Open it with a newer editor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open4WD Editor</source>
      <translation>Open4WD 編輯器</translation>
    </message>
    <message>
      <source>Open4WD Editor {version}

Manifest version {manifest}, baker revision {revision}.
Built on Qt {qt} through PySide6 (LGPL 3), pyqtgraph, NumPy and Rapier.</source>
      <translation>Open4WD 編輯器 {version}

物理清單版本 {manifest}，烘焙器修訂版 {revision}。
使用 Qt {qt}（透過 PySide6，LGPL 3）、pyqtgraph、NumPy 與 Rapier 建置。</translation>
    </message>
    <message>
      <source>Orbit</source>
      <translation>環繞</translation>
    </message>
    <message>
      <source>Outer rim</source>
      <translation>滾動外圈</translation>
    </message>
    <message>
      <source>Pan</source>
      <translation>平移</translation>
    </message>
    <message>
      <source>Part</source>
      <translation>零件</translation>
    </message>
    <message>
      <source>Polycarbonate</source>
      <translation>聚碳酸酯</translation>
    </message>
    <message>
      <source>Polyethylene</source>
      <translation>聚乙烯</translation>
    </message>
    <message>
      <source>Preview a track's weather</source>
      <translation>預覽賽道的天氣</translation>
    </message>
    <message>
      <source>Protrudes, keeps collision</source>
      <translation>凸出外圈，保留碰撞</translation>
    </message>
    <message>
      <source>Put it in quotes, or write null</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rear left roller</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rear left tire</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rear right roller</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rear right tire</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recover</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Recover it with that version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replace</source>
      <translation>取代</translation>
    </message>
    <message>
      <source>Right drag, or Shift + drag</source>
      <translation>以右鍵拖曳，或 Shift + 拖曳</translation>
    </message>
    <message>
      <source>Roller</source>
      <translation>導輪</translation>
    </message>
    <message>
      <source>Rubber</source>
      <translation>橡膠</translation>
    </message>
    <message>
      <source>Run `open4wd builtin list` to see the ids</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Running the weather</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sand</source>
      <translation>沙地</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>儲存</translation>
    </message>
    <message>
      <source>Save the changes to {name}?</source>
      <translation>要儲存對 {name} 的變更嗎？</translation>
    </message>
    <message>
      <source>Select; again for what lies behind</source>
      <translation>選取；再按一次可選取後方的物件</translation>
    </message>
    <message>
      <source>Set "format" to {known}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shortcuts: {workspace}</source>
      <translation>快速鍵：{workspace}</translation>
    </message>
    <message>
      <source>Silicone</source>
      <translation>矽膠</translation>
    </message>
    <message>
      <source>Snow</source>
      <translation>積雪</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. Your work is still open; save it before you go on.</source>
      <translation>發生未預期的錯誤。您的工作仍然開啟，請先儲存再繼續。</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Steel</source>
      <translation>鋼</translation>
    </message>
    <message>
      <source>Take a car on a test drive</source>
      <translation>讓車輛上賽道試跑</translation>
    </message>
    <message>
      <source>The autosave cannot be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The autosave is from a later version of the editor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The body's {mount} misses the chassis's by {gap_m}. The front mount places the body.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The car is {extent_m} high: {excess_m} over the limit of {limit_m}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The car is {extent_m} long: {excess_m} over the limit of {limit_m}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The car is {extent_m} wide: {excess_m} over the limit of {limit_m}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The car weighs {mass_g}, and may weigh at most {limit_g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The car weighs {mass_g}, and must weigh at least {limit_g}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chip gives {allocation}% to a weapon, and none is fitted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The details are in {path}</source>
      <translation>詳細資料記錄於 {path}</translation>
    </message>
    <message>
      <source>The editor stopped with unsaved changes to {name}. They were kept at {time}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The heaviest part ({heavy_slot}, {heavy_g}) is over {limit} times the lightest ({slot}, {light_g}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The loadout's key {key} names no slot, so it is ignored.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The passive weight split is {value}. It must be a whole number from 0 to 100.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tire</source>
      <translation>輪胎</translation>
    </message>
    <message>
      <source>Titanium</source>
      <translation>鈦</translation>
    </message>
    <message>
      <source>Track</source>
      <translation>賽道</translation>
    </message>
    <message>
      <source>Tune drag and downforce</source>
      <translation>調校阻力與下壓力</translation>
    </message>
    <message>
      <source>Vehicle</source>
      <translation>車輛</translation>
    </message>
    <message>
      <source>Warning</source>
      <translation>警告</translation>
    </message>
    <message>
      <source>Water</source>
      <translation>水</translation>
    </message>
    <message>
      <source>Water surface</source>
      <translation>水面</translation>
    </message>
    <message>
      <source>Weapon</source>
      <translation>武器</translation>
    </message>
    <message>
      <source>Weather</source>
      <translation>天氣</translation>
    </message>
    <message>
      <source>Wheel, or pinch</source>
      <translation>滾輪，或雙指縮放</translation>
    </message>
    <message>
      <source>Where</source>
      <translation>位置</translation>
    </message>
    <message>
      <source>Wood</source>
      <translation>木材</translation>
    </message>
    <message>
      <source>Workspaces</source>
      <translation>工作區</translation>
    </message>
    <message>
      <source>Zoom</source>
      <translation>縮放視角</translation>
    </message>
    <message>
      <source>only the game can fetch this part</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is no builtin with this id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>this is a track, not a part</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>this is a vehicle, not a part</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>this is not a vehicle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>this vehicle has format {found}, and this editor reads format {known}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{file}: {cause}. {remedy}.</source>
      <translation>{file}：{cause}。{remedy}。</translation>
    </message>
    <message>
      <source>{found} is not a vehicle format</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} already exists. Replace it?</source>
      <translation>{name} 已存在，要取代嗎？</translation>
    </message>
    <message>
      <source>{slot}: the chassis has no {mount}. Add that mount, or empty the slot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{slot}: the part has errors ({codes}). Open it to see them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{slot}: the part has no usable mount that matches {mount}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{slot}: the part has warnings ({codes}). Open it to see them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{slot}: the slot is empty, and every car needs this part.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{slot}: the slot takes a part of type {wanted}, and this one has type {found}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{slot}: {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{slot}: {name} clears the ground by {height_m}, and needs {limit_m}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>…and {count} more.</source>
      <translation>……另有 {count} 項。</translation>
    </message>
  </context>
</TS>

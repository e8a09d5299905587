// The last part of a path, which can only name a file of the scratch folder.
function automatic string file_name(input string path);
  string name;
  byte letter;
  name = "";
  for (int i = 0; i < path.len(); i++) begin
    letter = path[i];
    if (letter == "/" || letter == "\\") name = "";
    else if (letter != " " || name.len() > 0) name = $sformatf("%0s%c", name, letter);
  end
  return name;
endfunction

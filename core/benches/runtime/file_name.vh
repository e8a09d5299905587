// The last part of a path, which can only name a file of the scratch folder.
function automatic [8*256-1:0] file_name(input [8*256-1:0] path);
  integer i;
  begin
    file_name = 0;
    for (i = 0; i < 256 && path[8*i+:8] != "/" && path[8*i+:8] != "\\"; i = i + 1) file_name[8*i+:8] = path[8*i+:8];
  end
endfunction

-- Drives Neovim as a user would, after the documented snippet has set it up. Any error ends it with status 1.
local function await(what, done)
  assert(vim.wait(30000, done, 10), 'never saw ' .. what .. ': ' .. vim.inspect(vim.diagnostic.get()))
end

local function codes()
  return table.concat(vim.tbl_map(function(d) return d.code end, vim.diagnostic.get(0)), ' ')
end

local function line(number)
  return vim.api.nvim_buf_get_lines(0, number - 1, number, true)[1]
end

local function choose(title)
  vim.ui.select = function(items, _, on_choice)
    on_choice(vim.iter(items):find(function(item) return item.action.title:find(title, 1, true) end))
  end
  vim.lsp.buf.code_action()
end

vim.cmd.edit('mon noyau é.cl')
await('the diagnostic', function() return codes() == 'vector-subscript' end)
local found = vim.diagnostic.get(0)[1]
local marked = line(found.lnum + 1):sub(found.col + 1, found.end_col)
assert(marked == 'v[2]', 'the diagnostic marks ' .. marked)

vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
choose('.s2')
await('the fix clear it', function() return codes() == '' end)
assert(line(4):find('*out = v.s2 * SCALE;', 1, true), 'after the fix: ' .. line(4))

vim.api.nvim_buf_set_lines(0, 4, 4, true, { '  out[1] = v[3];' })
await('the diagnostic of unsaved text', function() return codes() == 'vector-subscript' end)
vim.api.nvim_win_set_cursor(0, { 5, 11 })
choose('on this line')
await('the comment clear it', function() return codes() == '' end)

vim.fn.writefile({ '#define SCALE 2.0f;;)' }, 'scale.h')
await('the change to the header', function() return #vim.diagnostic.get() > 0 end)
vim.fn.writefile({ '#define SCALE 2.0f' }, 'scale.h')
await('the header mended', function() return #vim.diagnostic.get() == 0 end)

vim.fn.cursor(1, 1)
vim.fn.search('SCALE')
vim.lsp.buf.definition()
await('the definition', function() return vim.fn.expand('%:t') == 'scale.h' end)
